import { z } from 'zod';
import type { Problem } from '../errors';
import type { ScreenId } from '../screens';
import type { Settings } from '../settings';
import { NO_ARGS, takes } from './channel';

export interface Welcome {
  settings: Settings;
  /** Each is given once. */
  notices: Problem[];
  booth: boolean;
  /** A fight that began before the page was loaded again. */
  matchId: string | null;
}

export const systemChannels = {
  'system.welcome': takes(NO_ARGS).gives<Welcome>(),
  'system.about': takes(NO_ARGS).gives<{ version: string; dataFolder: string }>(),
  /** The values are checked once they are laid over the rest. A path may name a program, so only a dialog gives one. */
  'system.updateSettings': takes(z.record(z.string().regex(/(?<!Path)$/), z.unknown())).gives<Settings>(),
  'system.copyDiagnostics': takes(NO_ARGS).gives<void>(),
  'system.showDataFolder': takes(NO_ARGS).gives<void>(),
  'system.log': takes(z.object({ message: z.string().max(10_000) })).gives<void>(),
};

export type SystemEvents = {
  'system.settings': Settings;
  'system.navigate': ScreenId;
  'system.notice': Problem;
};
