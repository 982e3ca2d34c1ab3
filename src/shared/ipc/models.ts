import { z } from 'zod';
import type { Problem } from '../errors';
import type { Entry } from '../fighter';
import type { ModelSource, RosterFighter, TestTurn } from '../models';
import { entrySchema } from '../schemas';
import { NO_ARGS, takes } from './channel';

const source = z.object({ id: z.string().max(500) });
const fighter = z.object({ entry: entrySchema });
const rosterId = z.int().positive();

export const modelsChannels = {
  /** What is known without asking any server. */
  'models.sources': takes(NO_ARGS).gives<ModelSource[]>(),
  /** Asks the source's server, unless its list is recent and `again` is not set. */
  'models.list': takes(source.extend({ again: z.boolean().default(false) })).gives<ModelSource>(),
  /** Rejects a fighter that could not be fielded. Sends nothing. */
  'models.check': takes(fighter).gives<Entry>(),
  'models.test': takes(fighter).gives<TestTurn>(),
  'models.access': takes(NO_ARGS).gives<{ keysPersist: boolean; keysProblem: Problem | null; awsProfiles: string[] }>(),
  /** A key goes in and never comes out. */
  'models.setKey': takes(source.extend({ key: z.string().max(10_000) })).gives<void>(),
  'models.removeKey': takes(source).gives<void>(),
  /** Gives the new source's id. */
  'models.addServer': takes(z.object({ url: z.string().max(500) })).gives<string>(),
  'models.removeServer': takes(source).gives<void>(),
  'programs.list': takes(NO_ARGS).gives<Entry[]>(),
  /** The file is chosen in a native dialog. Null when the user cancels. */
  'programs.add': takes(NO_ARGS).gives<Entry | null>(),
  'programs.remove': takes(fighter).gives<void>(),
  'roster.list': takes(NO_ARGS).gives<RosterFighter[]>(),
  /** With an id, replaces that fighter. */
  'roster.save': takes(fighter.extend({ id: rosterId.optional() })).gives<RosterFighter>(),
  'roster.remove': takes(z.object({ id: rosterId })).gives<void>(),
};

export type ModelsEvents = Record<never, never>;
