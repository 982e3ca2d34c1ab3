import { z } from 'zod';
import type { Identity } from './fighter';
import type { GameId } from './game';
import { speedSchema } from './game-speed';
import { entrySchema, gameSchema, sideSchema } from './schemas';
import type { WinRecord } from './standings';

export const MAX_BOOTH_OPPONENTS = 8;
export const MAX_PASSCODE_CHARACTERS = 40;
export const BOOTH_TOKEN_CAP = { min: 1000, max: 1e9, usual: 10_000_000 };

export const passcodeSchema = z.string().max(MAX_PASSCODE_CHARACTERS);

export const boothSetupSchema = z.object({
  game: gameSchema,
  rounds: z.literal([1, 3]),
  opponents: z.array(entrySchema).min(1).max(MAX_BOOTH_OPPONENTS),
  /** Bounds the models whose price is unknown, as `boothBudgetUsd` bounds the rest. */
  tokenCap: z.int().min(BOOTH_TOKEN_CAP.min).max(BOOTH_TOKEN_CAP.max),
  passcode: passcodeSchema.min(1),
});
export type BoothSetup = z.infer<typeof boothSetupSchema>;

/** `opponent` is a place in the booth's list, and the rest are the visitor's. */
export const boothChoiceSchema = entrySchema
  .pick({ character: true, superArt: true })
  .extend({ opponent: z.int(), side: sideSchema, speed: speedSchema });
export type BoothChoice = z.infer<typeof boothChoiceSchema>;

/** The tally is the visitors', since the booth opened. */
export interface BoothOpponent extends WinRecord, Pick<Identity, 'name' | 'kind'> {
  /** False once the cap that it counts against is reached. */
  available: boolean;
  /** Null when no reaction of this opponent's has been measured. */
  fairSpeed: number | null;
}

export interface BoothState {
  game: GameId;
  /** Those that a visitor can play in this engine, by id. */
  characters: string[];
  opponents: BoothOpponent[];
  /** The latest one made, or a first suggestion. */
  choice: BoothChoice;
  /** The match in progress. */
  matchId: string | null;
}
