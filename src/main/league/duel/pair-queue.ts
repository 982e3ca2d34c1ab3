import type { MatchSummary } from '../../../shared/match';
import { ATTEMPTS_PER_MATCH } from '../series/schedule';

type Result = Pick<MatchSummary, 'outcome' | 'rated' | 'winner' | 'fighterKeys'>;

/**
 * Releases pairs in the order drawn, not in the order that they end. Otherwise a prompt that wins by quick knockouts
 * and loses on time would look the stronger, just when the test is deciding whether to stop.
 */
export class PairQueue {
  private readonly scores = new Map<number, number>();
  private readonly voids = new Map<number, number>();
  private nextPair = 0;

  constructor(private readonly keyOfB: string) {}

  /** Gives B's share of each pair that this result completes or lets through. */
  add(slot: number, { outcome, rated, winner, fighterKeys }: Result): number[] {
    if (outcome === 'void') this.voids.set(slot, (this.voids.get(slot) ?? 0) + 1);
    else if (rated) this.scores.set(slot, winner === null ? 0.5 : Number(fighterKeys[winner] === this.keyOfB));
    // Someone changed its speed or a prompt, and it will not be played again.
    else this.voids.set(slot, ATTEMPTS_PER_MATCH);

    const released: number[] = [];
    for (; ; this.nextPair++) {
      const slots = [2 * this.nextPair, 2 * this.nextPair + 1];
      if (slots.some((each) => this.voids.get(each) === ATTEMPTS_PER_MATCH)) continue;
      const [first, second] = slots.map((each) => this.scores.get(each));
      if (first === undefined || second === undefined) return released;
      released.push((first + second) / 2);
    }
  }
}
