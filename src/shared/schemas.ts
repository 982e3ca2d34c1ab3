import { z } from 'zod';
import { GAME_IDS } from '../games/registry';
import {
  type Entry,
  MAX_NICKNAME_CHARACTERS,
  MAX_PROMPT_CHARACTERS,
  type PromptVersion,
  REASONING_LEVELS,
  type Sampling,
  SUPER_ARTS,
} from './fighter';
import { CLOCKS, type MatchOptions } from './match';
import { withShortName } from './models';
import { MAX_SEED } from './random';

export const sideSchema = z.literal([0, 1]);
export const gameSchema = z.enum(GAME_IDS);
export const clockSchema = z.enum(CLOCKS);
export const seedSchema = z.int().min(0).max(MAX_SEED);

export const promptVersionSchema = z.object({
  label: z.string().min(1).max(200),
  source: z.string().max(MAX_PROMPT_CHARACTERS),
  inheritedTurn: z.string().max(MAX_PROMPT_CHARACTERS).optional(),
}) satisfies z.ZodType<PromptVersion>;

export const samplingSchema = z.object({
  temperature: z.number().min(0).max(2),
  maxTokens: z.int().min(8).max(16_384),
  reasoning: z.enum(REASONING_LEVELS),
  grammar: z.boolean(),
}) satisfies z.ZodType<Sampling>;

export const entrySchema = z.object({
  spec: z.string().min(1).max(2000),
  nickname: z.string().trim().min(1).max(MAX_NICKNAME_CHARACTERS).optional(),
  character: z.string().max(40).optional(),
  superArt: z.literal(SUPER_ARTS).optional(),
  prompt: promptVersionSchema.optional(),
  sampling: samplingSchema.partial().optional(),
  speaks: z.boolean().optional(),
  folder: z.string().max(4096).optional(),
}) satisfies z.ZodType<Entry>;

/** A fighter that the window sends into a match. */
export const entrantSchema = entrySchema.transform(withShortName);

export const matchOptionsSchema = z.object({
  game: gameSchema,
  engine: z.string().max(40).optional(),
  clock: clockSchema,
  rounds: z.literal([1, 3, 'endless']),
  roundSeconds: z.int().min(1).max(99),
  superArt: z.literal(SUPER_ARTS),
}) satisfies z.ZodType<MatchOptions>;
