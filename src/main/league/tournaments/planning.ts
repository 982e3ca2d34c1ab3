import { randomBytes } from 'node:crypto';
import { UsageError } from '../../../shared/errors';
import type { Entry, Identity } from '../../../shared/fighter';
import { KINDS } from '../../../shared/fighter-kinds';
import { randomSeed } from '../../../shared/random';
import {
  type Amount,
  defaultMatches,
  type Format,
  type Resumption,
  TOURNAMENT_LIMITS,
  type TournamentEstimate,
  type TournamentRequest,
} from '../../../shared/tournament';
import { checkCast, withEngine } from '../../match/cast';
import type { Arena } from '../../match/running-match';
import { withDistinctNames } from '../distinct-names';
import { Admission, type AdmissionPlan } from '../series/admission';
import type { SeriesDeps } from '../series/series';
import { average, combine, NOTHING, scaled, sum } from '../spending/amount';
import { assumedPrices, type Forecast, type ForecastDeps, forecastsOf, usualLength } from '../spending/forecast';
import { requireOneMatch } from '../spending/match-budget';
import type { TournamentPlan } from './stored-tournament';

/** Long rounds and one-move replies cost several times the estimate. Spending more than `most` takes a decision. */
const DEFAULT_BUDGET_USD = { timesEstimate: 5, least: 1, most: 25 };
/** Dear fighters raise that `most`, as far as this, so that a short tournament among them can finish. */
const SHORT_TOURNAMENT = { matches: 20, mostUsd: 100 };
const DEFAULT_TOKEN_CAP = { timesEstimate: 10, least: 2_000_000, most: 100_000_000 };
const LONGEST_MATCH_SPREAD = 0.12;
const FLAT_OUT_SECONDS_PER_MATCH = 0.02;

export type PlanningDeps = SeriesDeps & ForecastDeps;

export interface Planned {
  plan: TournamentPlan;
  estimate: TournamentEstimate;
  forecasts: Forecast[];
}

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

function defaultBudgetUsd(matchUsd: number, matches: number): number {
  const short = defaultBound(matchUsd * SHORT_TOURNAMENT.matches, {
    ...DEFAULT_BUDGET_USD,
    most: SHORT_TOURNAMENT.mostUsd,
  });
  return defaultBound(matchUsd * matches, { ...DEFAULT_BUDGET_USD, most: Math.max(DEFAULT_BUDGET_USD.most, short) });
}

/** The average spend of a match, from what each fighter spends in one. */
function spendPerMatch(format: Format, forecasts: readonly Forecast[]): Amount {
  const spends = forecasts.map(({ spend }) => spend);
  if (format !== 'gauntlet') return scaled(average(spends), 2);
  return sum([...spends.slice(0, 1), average(spends.slice(1))]);
}

/** Throws for a bound that the format cannot have. */
export function checkBounds(format: Format, fighters: number, { matches, oneAtATime, walkover }: Resumption): void {
  if (format !== 'knockout' && (oneAtATime || walkover)) {
    throw new UsageError(
      `Only a knockout ${walkover ? 'has walkovers' : 'is played one match at a time'}.`,
      'Leave that out, or play a knockout.',
    );
  }
  if (format === 'knockout' && matches !== undefined && matches !== defaultMatches(format, fighters)) {
    throw new UsageError('A knockout plays until one fighter is left.', 'Leave out the number of matches.');
  }
}

/** Throws unless what is left of the plan's budget should finish a match. */
export function requireBudget({ plan, forecasts }: Omit<Planned, 'estimate'>, spent = NOTHING): void {
  const left = combine(plan.budget, spent, (limit, used) => Math.max(0, limit - used));
  requireOneMatch(spendPerMatch(plan.format, forecasts), left, 'the budget', 'Raise it, or enter cheaper fighters.');
}

/** How long this many of the plan's matches should take. */
export function estimateDuration(
  deps: SeriesDeps,
  plan: AdmissionPlan & Pick<TournamentPlan, 'oneAtATime'>,
  forecasts: readonly Forecast[],
  matches: number,
): number {
  if (plan.oneAtATime) return matches * usualLength(forecasts, 'seconds');
  const admission = new Admission(deps, plan);
  if (admission.isFlatOut(plan.field)) return matches * FLAT_OUT_SECONDS_PER_MATCH;
  const together = Math.max(1, Math.min(matches, admission.width));
  // The run ends with the longest of its last matches, and the longest of many is longer than the longest of few.
  const lastMatch = 1 + LONGEST_MATCH_SPREAD * Math.log(together);
  const waves = Math.max(matches / together, plan.format === 'knockout' ? Math.ceil(Math.log2(matches + 1)) : 0);
  return (Math.max(0, waves - 1) + lastMatch) * usualLength(forecasts, 'seconds');
}

/** Checks a request, fills in its defaults and prices it. Nothing is stored or sent. */
export async function planTournament(
  deps: PlanningDeps,
  request: TournamentRequest & { name: string },
): Promise<Planned> {
  const options = withEngine(deps.games, request.options);
  checkCast(options, request.entries);
  const { format = 'adaptive', concurrency = null, oneAtATime } = request;
  if (options.rounds === 'endless') throw new UsageError('A tournament match is best of 1 or 3.');
  const name = checkName(request.name);
  const field = fieldOf(deps.arena, request.entries);
  checkBounds(format, field.length, request);
  const matches = request.matches ?? defaultMatches(format, field.length);

  const forecasts = await forecastsOf(deps, field, options);
  const perMatch = spendPerMatch(format, forecasts);
  const spend = { usd: perMatch.usd * matches, tokens: Math.ceil(perMatch.tokens * matches) };
  const budget = {
    usd: request.budgetUsd ?? defaultBudgetUsd(perMatch.usd, matches),
    tokens: request.tokenCap ?? defaultBound(spend.tokens, DEFAULT_TOKEN_CAP),
  };
  const unpriced = field.filter((_, place) => forecasts[place]?.spend.tokens).map(({ name }) => name);
  const priceAssumed = assumedPrices(forecasts);
  const seconds = estimateDuration(
    deps,
    { field, options, format, matches, concurrency, oneAtATime },
    forecasts,
    matches,
  );
  const id = randomBytes(8).toString('hex');
  const createdAt = new Date().toISOString();
  const seed = request.seed ?? randomSeed();
  return {
    plan: { id, name, createdAt, format, field, options, seed, matches, concurrency, budget, oneAtATime },
    estimate: { matches, seconds, spend, budget, unpriced, priceAssumed },
    forecasts,
  };
}
