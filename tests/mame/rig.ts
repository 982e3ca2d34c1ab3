import { onTestFinished } from 'vitest';
import { MAME_DEADLINES, Machine, type MameDeadlines } from '../../src/games/sf3/mame/machine';
import { createMame } from '../../src/games/sf3/mame/mame';
import { VideoLibrary } from '../../src/games/sf3/video/library';
import { type Settings, settingsSchema } from '../../src/shared/settings';
import { tempFolder } from '../support/environment';
import { MAME } from './stand-in/set';
import { mameEnv } from './support';

export * from './support';

interface Options {
  home?: string;
  env?: Record<string, string>;
  settings?: Partial<Settings>;
  deadlines?: Partial<MameDeadlines>;
}

/** The engine on real MAME, for the caller to close. */
export async function createTestMame(rom: string, { home = tempFolder(), env, settings, deadlines }: Options = {}) {
  const chosen = settingsSchema.parse({ videoQuotaMb: 0, ...settings });
  const context = { home, env: { ...(await mameEnv(home, rom)), ...env }, settings: () => chosen, log() {} };
  return { mame: createMame(context, new VideoLibrary(context), { ...MAME_DEADLINES, ...deadlines }), home };
}

export async function testMame(rom: string, options?: Options) {
  const made = await createTestMame(rom, options);
  onTestFinished(made.mame.close);
  return made;
}

/** MAME alone, without the self-check that comes before an engine's first match. */
export function startMachine(romPath: string) {
  const launch = { program: MAME, set: 'sfiii3n', romPath, home: tempFolder(), env: process.env };
  return Machine.start(launch, MAME_DEADLINES, quietly.signal);
}

export const quietly = { signal: new AbortController().signal, onProgress() {} };
