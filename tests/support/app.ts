import { resolve } from 'node:path';
import { createApp } from '../../src/main/app';
import type { Context } from '../../src/main/context';
import { systemTime } from '../../src/main/match/time';
import { type Settings, settingsSchema } from '../../src/shared/settings';
import { tempFolder, testEnv } from './environment';

export { quickMatch } from './quick-match';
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
    time: systemTime,
    log() {},
    ...context,
  });
}
