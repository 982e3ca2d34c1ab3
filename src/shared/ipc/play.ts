import { z } from 'zod';
import { type BoothState, boothChoiceSchema, boothSetupSchema, passcodeSchema } from '../booth';
import { humanInputSchema } from '../controls';
import { entrySchema, sideSchema } from '../schemas';
import { NO_ARGS, takes } from './channel';

export const playChannels = {
  'play.input': takes(
    z.object({ matchId: z.string().max(100), side: sideSchema, input: humanInputSchema }),
  ).gives<void>(),
  /** A model's median reaction in its latest matches. Null when it has not fought. */
  'play.reactionMs': takes(entrySchema.pick({ spec: true })).gives<number | null>(),

  'booth.open': takes(boothSetupSchema).gives<void>(),
  /** Null when the booth is not open. */
  'booth.state': takes(NO_ARGS).gives<BoothState | null>(),
  /** Gives the match's id. */
  'booth.fight': takes(boothChoiceSchema).gives<string>(),
  'booth.close': takes(z.object({ passcode: passcodeSchema })).gives<void>(),
};

export type PlayEvents = Record<never, never>;
