import { z } from 'zod';
import type { Check, PullProgress, SelfCheckProgress } from '../setup';
import { NO_ARGS, takes } from './channel';

export const setupChannels = {
  /** Those of the engine in use. */
  'setup.checks': takes(NO_ARGS).gives<{ engine: string; checks: Check[] }>(),
  /** These win over the setting. */
  'setup.addressesFromEnvironment': takes(NO_ARGS).gives<string>(),
  /** Answers when the download ends or is cancelled. */
  'setup.pull': takes(NO_ARGS).gives<void>(),
  'setup.cancelPull': takes(NO_ARGS).gives<void>(),
  /** Answers when it ends or is cancelled. Its verdict is among the checks. */
  'setup.selfCheck': takes(NO_ARGS).gives<void>(),
  'setup.cancelSelfCheck': takes(NO_ARGS).gives<void>(),
  /** Asks for the emulator's program. It is kept only if it will do. */
  'setup.chooseProgram': takes(NO_ARGS).gives<void>(),
  /** Asks for the file, unless one was dropped. It is kept only if it is the ROM. */
  'setup.importRom': takes(z.object({ dropped: z.string().max(4096).optional() })).gives<void>(),
  'setup.signIn': takes(
    z.object({ username: z.string().trim().min(1).max(320), password: z.string().min(1).max(1000) }),
  ).gives<void>(),
};

export type SetupEvents = {
  /** Null when it is over. */
  'setup.pulling': PullProgress | null;
  'setup.selfChecking': SelfCheckProgress | null;
};
