import { z } from 'zod';
import type { Drill, DrillEstimate, DrillSummary } from '../drills';
import { DUEL_MATCHES, type DuelView } from '../duel';
import type { PromptVersion } from '../fighter';
import type { MatchSummary } from '../match';
import type { LibraryPrompt, PromptListing } from '../prompts/library';
import { entrySchema, matchOptionsSchema, promptVersionSchema } from '../schemas';
import {
  type CoachableFighter,
  type DrillNews,
  MAX_TRIAL_MODELS,
  type Proposal,
  type Scene,
  type TrialCell,
} from '../studio';
import { type Amount, TOURNAMENT_LIMITS, type TournamentEstimate } from '../tournament';
import { NO_ARGS, takes } from './channel';

const name = z.string().max(200);
const { source } = promptVersionSchema.shape;
const storedDecision = z.object({ matchId: z.string().max(100), decision: z.int().min(0) });

const drillsRequest = z.object({
  models: z.array(entrySchema).min(1).max(MAX_TRIAL_MODELS),
  prompts: z.array(promptVersionSchema).min(1).max(2),
});

const duelRequest = z.object({
  model: entrySchema,
  prompts: z.tuple([promptVersionSchema, promptVersionSchema]).readonly(),
  options: matchOptionsSchema,
  matches: z.int().min(DUEL_MATCHES.least).max(DUEL_MATCHES.most).optional(),
  budgetUsd: z.number().min(0).max(TOURNAMENT_LIMITS.budgetUsd).optional(),
  tokenCap: z.int().min(1).max(TOURNAMENT_LIMITS.tokenCap).optional(),
});

/** A request that makes or renames a prompt gives its name. One that opens a dialog gives null if it is cancelled. */
export const studioChannels = {
  'prompts.list': takes(NO_ARGS).gives<PromptListing[]>(),
  'prompts.open': takes(z.object({ name })).gives<LibraryPrompt>(),
  'prompts.find': takes(z.object({ label: name })).gives<PromptVersion | null>(),
  'prompts.create': takes(z.object({ name, source, origin: promptVersionSchema.nullable() })).gives<string>(),
  'prompts.save': takes(z.object({ name, source })).gives<void>(),
  'prompts.rename': takes(z.object({ name, newName: name })).gives<string>(),
  'prompts.remove': takes(z.object({ name })).gives<void>(),
  'prompts.setDraft': takes(z.object({ name, source: source.nullable() })).gives<void>(),
  'prompts.import': takes(NO_ARGS).gives<string | null>(),
  /** Gives the file's path. */
  'prompts.export': takes(promptVersionSchema).gives<string | null>(),

  'studio.presets': takes(NO_ARGS).gives<Scene[]>(),
  'studio.modelMatches': takes(NO_ARGS).gives<MatchSummary[]>(),
  'studio.storedScene': takes(storedDecision).gives<Scene>(),
  'studio.matchSpend': takes(z.object({ entry: entrySchema })).gives<Amount>(),
  /** Answers after the last `studio.trialCell`, each of which carries this `id`. */
  'studio.try': takes(
    drillsRequest.extend({ id: z.number(), scene: z.union([z.int().min(0), storedDecision]) }),
  ).gives<void>(),
  'studio.drills': takes(NO_ARGS).gives<Drill[]>(),
  'studio.estimateDrills': takes(drillsRequest).gives<DrillEstimate>(),
  /** Answers after the last `studio.drillNews`, each of which carries this `id`. */
  'studio.drill': takes(drillsRequest.extend({ id: z.number() })).gives<void>(),
  /** Each fighter's latest. */
  'studio.drillSummaries': takes(NO_ARGS).gives<DrillSummary[]>(),
  'studio.coachable': takes(NO_ARGS).gives<CoachableFighter[]>(),
  'studio.coach': takes(z.object({ coach: entrySchema, fighterKey: name })).gives<Proposal | null>(),
  'studio.estimateDuel': takes(duelRequest).gives<TournamentEstimate>(),
  'studio.startDuel': takes(duelRequest).gives<DuelView>(),
  'studio.duel': takes(NO_ARGS).gives<DuelView | null>(),
  'studio.stop': takes(z.object({ task: z.enum(['trial', 'drills', 'coach', 'duel']) })).gives<void>(),
};

export type StudioEvents = {
  'prompts.changed': null;
  'studio.drillNews': DrillNews & { id: number };
  'studio.trialCell': TrialCell & { id: number };
};
