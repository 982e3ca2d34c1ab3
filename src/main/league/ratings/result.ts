import { FULL_HEALTH, type Pair, type Side } from '../../../shared/game';
import type { MatchSummary } from '../../../shared/match';
import { isForfeit } from '../../../shared/result';

/** What ratings know of a match. A null winner is a draw. The rest is missing from imports and release 0.1's matches. */
export type Result<Key> = [
  first: Key,
  second: Key,
  winner: Side | null,
  margin?: number | null,
  seed?: number | null,
  fingerprint?: number | null,
];

export function resultOf<Key>([first, second]: Pair<Key>, match: MatchSummary): Result<Key> {
  return [first, second, match.winner, marginOf(match), match.seed, match.fingerprint];
}

/**
 * Side 0's lead in health at the rounds' ends, as a share of all the health lost, so from -1 to 1 however short the
 * rounds. Null if it was not recorded, or if the match was forfeited.
 */
export function marginOf(match: Pick<MatchSummary, 'finalHealth' | 'rated' | 'reason'>): number | null {
  const { finalHealth = [] } = match;
  if (finalHealth.length === 0 || isForfeit(match)) return null;
  let [lead, lost] = [0, 0];
  for (const [first, second] of finalHealth) {
    lead += first - second;
    lost += 2 * FULL_HEALTH - first - second;
  }
  return lost > 0 ? lead / lost : 0;
}
