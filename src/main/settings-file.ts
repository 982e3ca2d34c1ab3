import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Problem } from '../shared/errors';
import { type Settings, settingsSchema } from '../shared/settings';
import { explainingFaults } from './store/faults';

export interface StoredSettings {
  settings: Settings;
  /** Set when the file was damaged. */
  notice: Problem | null;
}

/** A damaged file is kept aside under another name, and the settings that can still be read carry over. */
export function readSettings(home: string): StoredSettings {
  return explainingFaults(home, () => {
    const path = join(home, 'settings.json');
    const stored = existsSync(path) ? parseObject(new TextDecoder().decode(readFileSync(path))) : {};
    const parsed = settingsSchema.safeParse(stored);
    if (parsed.success) return { settings: parsed.data, notice: null };

    const faulty = new Set(parsed.error.issues.map((issue) => issue.path[0]));
    const sound = Object.fromEntries(Object.entries(stored ?? {}).filter(([key]) => !faulty.has(key)));
    const aside = join(home, `settings.damaged-${Date.now()}.json`);
    renameSync(path, aside);
    writeFileSync(path, JSON.stringify(sound, null, '\t'));
    const lost = stored ? `${[...faulty].join(', ')} went back to the default` : 'all went back to their defaults';
    return {
      settings: settingsSchema.parse(sound),
      notice: { message: `The settings file was damaged, so ${lost}.`, remedy: `The old file is kept as ${aside}.` },
    };
  });
}

function parseObject(text: string): object | null {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && !Array.isArray(value) ? value : null;
  } catch {
    return null;
  }
}
