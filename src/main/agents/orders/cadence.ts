import { FRAMES_PER_SECOND, FULL_HEALTH, type GameState } from '../../../shared/game';
import type { MatchOptions } from '../../../shared/match';

/** Of fighting, between requests. It keeps 50 seconds under 9,000 input tokens. */
export const REVISION_SECONDS = 8;
const REVISION_FRAMES = REVISION_SECONDS * FRAMES_PER_SECOND;
const MOST_FRAMES_EARLY = 5 * FRAMES_PER_SECOND;
/** Losing this much more health than the opponent does, since the last request, is going badly. */
const BAD_LOSS = FULL_HEALTH / 5;

/** When to ask for a revision. An early request takes the place of the next one, so losing costs no more. */
export class Cadence {
  private framesLeft = REVISION_FRAMES;
  private leadWhenAsked = 0;

  count(frames: number): void {
    this.framesLeft -= frames;
  }

  /** `lead` is the fighter's health less the opponent's. */
  isDue(lead: number, hasOrders: boolean): boolean {
    const goesBadly = !hasOrders || this.leadWhenAsked - lead >= BAD_LOSS;
    return this.framesLeft <= (goesBadly ? MOST_FRAMES_EARLY : 0);
  }

  asked(lead: number): void {
    this.framesLeft = Math.max(0, this.framesLeft) + REVISION_FRAMES;
    this.leadWhenAsked = lead;
  }

  startRound(): void {
    this.framesLeft = REVISION_FRAMES;
    this.leadWhenAsked = 0;
  }
}

/** For the moment at which a round ends, when the game has not yet declared the match over. */
export function hasNextRound({ phase, fighters }: GameState, rounds: MatchOptions['rounds']): boolean {
  return phase !== 'over' && (rounds === 'endless' || fighters.every(({ roundsWon }) => roundsWon < rounds / 2));
}
