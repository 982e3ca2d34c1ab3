import Store from 'electron-store';
import { type Problem, UsageError } from '../../shared/errors';
import { type Settings, settingsSchema } from '../../shared/settings';
import { readSettings } from '../settings-file';
import { explainingFaults } from '../store/faults';

export interface Preferences {
  notice: Problem | null;
  get(): Settings;
  /** Throws, and changes nothing, if a value is out of range or cannot be saved. */
  update(changes: Record<string, unknown>): Settings;
}

export function openPreferences(home: string): Preferences {
  let { settings, notice } = readSettings(home);
  return {
    notice,
    get: () => settings,
    update(changes) {
      const { data, error } = settingsSchema.safeParse({ ...settings, ...changes });
      if (error) {
        const [issue] = error.issues;
        throw new UsageError(`The setting ${issue?.path.join('.')} was not changed.`, `${issue?.message}.`);
      }
      // Only what the user chose is stored, so that the rest follows the defaults.
      const chosen = Object.fromEntries(Object.entries(data).filter(([name]) => name in changes));
      explainingFaults(home, () => new Store({ cwd: home, name: 'settings' }).set(chosen));
      settings = data;
      return settings;
    },
  };
}
