import { z } from 'zod';
import { EXCLUDABLE, type KnownFighter, type StoredEdit } from '../board-edits';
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

const setting: z.ZodType<number | string, number | string> = z.union([z.int(), z.literal(MIXED)]);
export const conditionsSchema = z.object({
  game: gameSchema,
  clock: clockSchema,
  rulesVersion: z.string().max(200),
  rounds: setting,
  roundSeconds: setting,
  superArt: setting,
  framesPerStep: setting,
});
const name = z.string().max(1000);
const gameBoard: z.ZodType<GameBoardChoice, GameBoardChoice> = conditionsSchema
  .extend({ engine: z.string().max(40), tournament: name })
  .partial();
const boardEdit = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('rename'), fighter: name, name }),
  z.object({ kind: z.literal('merge'), fighter: name, into: name }),
  z.object({ kind: z.literal('exclude'), what: z.enum(EXCLUDABLE), id: name }),
]);
export const boardSchema: z.ZodType<BoardChoice, BoardChoice> = z.union([gameBoard, z.literal('imported')]);

export const leagueChannels = {
  'league.fighters': takes(NO_ARGS).gives<KnownFighter[]>(),
  'league.edits': takes(NO_ARGS).gives<StoredEdit[]>(),
  'league.edit': takes(boardEdit).gives<StoredEdit>(),
  'league.undo': takes(z.object({ number: z.int() })).gives<StoredEdit>(),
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
