import { z } from 'zod';
import type {
  BoardChoice,
  BoardListing,
  GameBoardChoice,
  HumanRecord,
  ImportReport,
  Insights,
  Leaderboard,
  RatingChange,
} from '../boards';
import { MIXED } from '../conditions';
import type { Pair } from '../game';
import { clockSchema, gameSchema } from '../schemas';
import { NO_ARGS, takes } from './channel';

const setting = z.union([z.int(), z.literal(MIXED)]);
const gameBoard: z.ZodType<GameBoardChoice, GameBoardChoice> = z
  .object({
    game: gameSchema,
    clock: clockSchema,
    rulesVersion: z.string().max(200),
    engine: z.string().max(40),
    rounds: setting,
    roundSeconds: setting,
    superArt: setting,
    framesPerStep: setting,
  })
  .partial();
export const boardSchema: z.ZodType<BoardChoice, BoardChoice> = z.union([gameBoard, z.literal('imported')]);

export const leagueChannels = {
  'league.boards': takes(NO_ARGS).gives<BoardListing[]>(),
  'league.leaderboard': takes(boardSchema).gives<Leaderboard>(),
  'league.insights': takes(gameBoard).gives<Insights>(),
  /** Null for a match that moves no rating. */
  'league.ratingChange': takes(z.object({ matchId: z.string().max(100) })).gives<Pair<RatingChange> | null>(),
  'league.humanRecords': takes(NO_ARGS).gives<HumanRecord[]>(),
  /** Null when the user cancels the dialog. */
  'league.import': takes(NO_ARGS).gives<(ImportReport & { file: string }) | null>(),
  'league.clearImported': takes(NO_ARGS).gives<void>(),
};

export type LeagueEvents = Record<never, never>;
