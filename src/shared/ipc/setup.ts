import { z } from 'zod';
import type { Check, PullProgress } from '../setup';
import { NO_ARGS, takes } from './channel';

export const setupChannels = {
  'setup.checks': takes(NO_ARGS).gives<Check[]>(),
  /** These win over the setting. */
  'setup.addressesFromEnvironment': takes(NO_ARGS).gives<string>(),
  /** Answers when the download ends or is cancelled. */
  'setup.pull': takes(NO_ARGS).gives<void>(),
  'setup.cancelPull': takes(NO_ARGS).gives<void>(),
  /** Asks for the file, unless one was dropped. It is kept only if it is the ROM. */
  'setup.importRom': takes(z.object({ dropped: z.string().max(4096).optional() })).gives<void>(),
  'setup.signIn': takes(
    z.object({ username: z.string().trim().min(1).max(320), password: z.string().min(1).max(1000) }),
  ).gives<void>(),
};

export type SetupEvents = {
  /** Null when the download is over. */
  'setup.pulling': PullProgress | null;
};
