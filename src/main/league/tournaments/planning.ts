import { randomBytes } from 'node:crypto';
import { UsageError } from '../../../shared/errors';
import type { Entry, Identity } from '../../../shared/fighter';
import { KINDS } from '../../../shared/fighter-kinds';
import { randomSeed } from '../../../shared/random';
import {
  type Amount,
  defaultMatches,
  type Format,
  TOURNAMENT_LIMITS,
  type TournamentEstimate,
  type TournamentRequest,
} from '../../../shared/tournament';
import type { Arena } from '../../match/running-match';
import { withDistinctNames } from '../distinct-names';
import { scaled, sum } from '../series/budget';
import { estimateSeconds, estimateSpend } from '../series/estimate';
import type { SeriesDeps } from '../series/series';
import { Traffic, type TrafficPlan } from '../series/traffic';
import type { TournamentPlan } from './stored-tournament';

/** Long rounds and one-move replies cost several times the estimate. Spending more than `most` takes a decision. */
const DEFAULT_BUDGET_USD = { timesEstimate: 5, least: 1, most: 25 };
const DEFAULT_TOKEN_CAP = { timesEstimate: 10, least: 2_000_000, most: 100_000_000 };
const FLAT_OUT_SECONDS_PER_MATCH = 0.02;

function fieldOf(arena: Arena, entries: readonly Entry[]): Identity[] {
  if (entries.length < 2 || entries.length > TOURNAMENT_LIMITS.fighters) {
    throw new UsageError(`A tournament takes from 2 to ${TOURNAMENT_LIMITS.fighters} fighters, not ${entries.length}.`);
  }
  const field = entries.map((entry) => arena.identify(entry));
  for (const [place, { kind, key, name }] of field.entries()) {
    if (KINDS[kind].holdsPad) throw new UsageError('A person cannot enter a tournament.', 'Enter models and bots.');
    if (field.findIndex((fighter) => fighter.key === key) !== place) {
      throw new UsageError(`${name} is entered twice.`, 'Enter it once, or with another prompt or other settings.');
    }
  }
  return withDistinctNames(field);
}

function checkName(name: string): string {
  const trimmed = name.trim();
  if (trimmed === '' || trimmed.length > TOURNAMENT_LIMITS.nameLength || /[\p{Cc}\p{Cs}]/u.test(trimmed)) {
    throw new UsageError(`A tournament's name is one line of 1 to ${TOURNAMENT_LIMITS.nameLength} characters.`);
  }
  return trimmed;
}

function defaultBound(estimate: number, { timesEstimate, least, most }: typeof DEFAULT_BUDGET_USD): number {
  return Math.min(most, Math.max(least, Math.ceil((estimate * timesEstimate) / least) * least));
}

/** The average spend of a match, from what each fighter spends in one. */
function spendPerMatch(format: Format, spends: readonly Amount[]): Amount {
  if (format !== 'gauntlet') return scaled(sum(spends), 2 / spends.length);
  const rivals = spends.slice(1);
  return sum([...spends.slice(0, 1), scaled(sum(rivals), 1 / rivals.length)]);
}

/** How long this many of the plan's matches should take. */
export function estimateDuration(deps: SeriesDeps, plan: TrafficPlan, matches: number): number {
  const { field, options } = plan;
  const traffic = new Traffic(deps, plan);
  if (traffic.isFlatOut(field)) return matches * FLAT_OUT_SECONDS_PER_MATCH;
  return Math.ceil(matches / traffic.width) * estimateSeconds(options);
}

/** Checks a request, fills in its defaults and prices it. Nothing is stored or sent. */
export async function planTournament(
  deps: SeriesDeps,
  request: TournamentRequest & { name: string },
): Promise<{ plan: TournamentPlan; estimate: TournamentEstimate }> {
  const { options, format = 'adaptive', concurrency = null } = request;
  if (options.rounds === 'endless') throw new UsageError('A tournament match is best of 1 or 3.');
  const name = checkName(request.name);
  const field = fieldOf(deps.arena, request.entries);
  const matches = request.matches ?? defaultMatches(format, field.length);

  const spends = await Promise.all(field.map((fighter) => estimateSpend(deps.models, fighter, options)));
  const spend = scaled(spendPerMatch(format, spends), matches);
  const budget = {
    usd: request.budgetUsd ?? defaultBound(spend.usd, DEFAULT_BUDGET_USD),
    tokens: request.tokenCap ?? defaultBound(spend.tokens, DEFAULT_TOKEN_CAP),
  };
  const unpriced = field.filter((_, place) => spends[place]?.tokens).map((fighter) => fighter.name);
  const seconds = estimateDuration(deps, { field, options, format, matches, concurrency }, matches);
  const id = randomBytes(8).toString('hex');
  const createdAt = new Date().toISOString();
  const seed = request.seed ?? randomSeed();
  return {
    plan: { id, name, createdAt, format, field, options, seed, matches, concurrency, budget },
    estimate: { matches, seconds, spend, budget, unpriced },
  };
}
