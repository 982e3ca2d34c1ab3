import { otherSide } from '../game';
import type { MatchSummary } from '../match';
import { isForfeit } from '../result';

/** Such as "bot:zoner wins 2–1". */
export function headline(match: MatchSummary): string {
  const { outcome, winner, fighters, roundsWon, voidCause } = match;
  if (outcome === 'void') return voidCause === 'stopped' ? 'Stopped' : 'No contest';
  if (winner === null) return 'Draw';
  if (isForfeit(match)) return `${fighters[winner]} wins by forfeit`;
  return `${fighters[winner]} wins ${roundsWon[winner]}–${roundsWon[otherSide(winner)]}`;
}
