import { resolve } from 'node:path';
import { createApp } from '../../src/main/app';
import type { Context } from '../../src/main/context';
import { systemClock } from '../../src/main/match/clock';
import { DEFAULT_MATCH_OPTIONS } from '../../src/shared/match';
import { type Settings, settingsSchema } from '../../src/shared/settings';
import { tempFolder, testEnv } from './environment';

export { tempFolder, testEnv };

type Options = Partial<Omit<Context, 'settings'>> & { settings?: Partial<Settings> };

/** The whole product in this process, on a data folder of its own. The caller closes it. */
export async function testApp({ home = tempFolder(), env, settings, ...context }: Options = {}) {
  const chosen = settingsSchema.parse(settings ?? {});
  return createApp({
    home,
    programDir: resolve('out/main'),
    env: { ...(await testEnv(home)), ...env },
    keys: { get: () => undefined },
    settings: () => chosen,
    clock: systemClock,
    log() {},
    ...context,
  });
}

/** A short match, which with a model is on the paused clock unless asked otherwise. */
export function quickMatch(first, second, options = {}) {
  const entries = [first, second].map((entry) => (typeof entry === 'string' ? { spec: entry } : entry));
  return { ...DEFAULT_MATCH_OPTIONS, clock: 'paused', rounds: 1, roundSeconds: 10, seed: 1, entries, ...options };
}
