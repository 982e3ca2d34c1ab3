import { describeAmount } from '../../../shared/display/tournament-words';
import type { Identity } from '../../../shared/fighter';
import type { Pair } from '../../../shared/game';
import type { Settings } from '../../../shared/settings';
import type { Amount } from '../../../shared/tournament';
import { type Budget, OverBudget } from '../../match/budget';
import type { MatchRequest } from '../../match/running-match';
import { NOTHING, scaled, sum } from './amount';
import { passed, SpendingLimit } from './budget';
import { type ForecastDeps, forecastsOf } from './forecast';
import { LEAST_SHARE_OF_FORECAST } from './projection';

/** Where the user has set no limit. */
const AUTOMATIC_USD = { timesForecast: 30, least: 2, most: 30 };

/** What one match may spend, from what it is expected to. */
export function matchLimit({ matchBudgetUsd, matchTokenCap }: Settings, expected: Amount = NOTHING): Amount {
  const { timesForecast, least, most } = AUTOMATIC_USD;
  const automatic = Math.min(most, Math.max(least, Math.ceil(expected.usd * timesForecast)));
  return { usd: matchBudgetUsd ?? automatic, tokens: matchTokenCap };
}

/** Refuses, before anything is spent, a limit that would run out in the first match. */
export function requireOneMatch(match: Amount, left: Amount, bound: string, remedy: string): void {
  const unit = passed(left, scaled(match, LEAST_SHARE_OF_FORECAST));
  if (!unit) return;
  const [cost, room] = [match, left].map((amount) => describeAmount({ ...NOTHING, [unit]: amount[unit] }));
  throw new OverBudget(`One match takes about ${cost}, and ${bound} allows ${room}, so none was started.`, remedy);
}

export async function matchBudget(
  deps: ForecastDeps & { settings(): Settings },
  request: MatchRequest,
  fighters: Pair<Identity>,
): Promise<Budget> {
  const settings = deps.settings();
  const { matchBudgetUsd = settings.matchBudgetUsd, matchTokenCap = settings.matchTokenCap } = request.limits ?? {};
  const terms = { owner: 'The match', remedy: 'Raise the limit for a match.', within: request.budget };
  // Its series or booth has judged that it can afford the match, and bounds it.
  if (request.budget) {
    return new SpendingLimit({ ...terms, limit: { usd: matchBudgetUsd ?? Infinity, tokens: matchTokenCap } });
  }
  const expected = sum((await forecastsOf(deps, fighters, request)).map(({ spend }) => spend));
  const limit = matchLimit({ ...settings, matchBudgetUsd, matchTokenCap }, expected);
  const remedy = request.limits ? 'Raise it with --budget or --token-cap.' : 'Raise it in Settings.';
  if (request.rounds !== 'endless') requireOneMatch(expected, limit, 'its limit', remedy);
  return new SpendingLimit({ ...terms, remedy, limit });
}
