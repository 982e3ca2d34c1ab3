import type { Side } from './game';
import type { MatchSummary } from './match';

/** How a match went for one side. */
export function resultOf({ outcome, winner }: MatchSummary, side: Side): MatchSummary['outcome'] | 'loss' {
  if (winner === null) return outcome;
  return winner === side ? 'win' : 'loss';
}

/** Only a forfeit is rated and still has a reason. */
export function isForfeit({ rated, reason }: Pick<MatchSummary, 'rated' | 'reason'>): boolean {
  return rated && reason !== null;
}
