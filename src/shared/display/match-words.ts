import { otherSide } from '../game';
import type { MatchSummary } from '../match';

/** Such as "bot:zoner wins 2–1". */
export function headline({ outcome, winner, fighters, roundsWon, voidCause }: MatchSummary): string {
  if (outcome === 'void') return voidCause === 'stopped' ? 'Stopped' : 'No contest';
  if (winner === null) return 'Draw';
  return `${fighters[winner]} wins ${roundsWon[winner]}–${roundsWon[otherSide(winner)]}`;
}
