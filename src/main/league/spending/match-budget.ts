import type { Identity } from '../../../shared/fighter';
import type { Pair } from '../../../shared/game';
import type { Settings } from '../../../shared/settings';
import type { Budget } from '../../match/budget';
import type { MatchRequest } from '../../match/running-match';
import { SpendingLimit } from './budget';

export async function matchBudget(
  deps: { settings(): Settings },
  { limits, budget }: Pick<MatchRequest, 'limits'> & { budget?: Budget },
  _fighters: Pair<Identity>,
): Promise<Budget> {
  const { matchBudgetUsd, matchTokenCap } = deps.settings();
  const limit = { usd: limits?.matchBudgetUsd ?? matchBudgetUsd, tokens: limits?.matchTokenCap ?? matchTokenCap };
  const remedy = "Raise it in Settings, or with the fight command's --budget or --token-cap.";
  return new SpendingLimit({ limit, owner: 'The match', remedy, within: budget });
}
