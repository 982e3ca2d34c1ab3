import { DEFAULT_DUEL_MATCHES, type Evidence } from '../../../shared/duel';

/**
 * A confidence sequence by betting (Waudby-Smith and Ramdas, "Estimating means of bounded random variables by betting").
 *
 * To test "B's true share is m", imagine staking part of a purse on every pair at odds that are fair if it is. A fair
 * purse ever grows fortyfold with probability at most 1/40, however often we look. The interval is every m whose two
 * purses, one backing each prompt, have not. So it holds 95% of the time wherever the duel stops, and it assumes nothing
 * about draws, or about how much a seat or a seed decides.
 */
const CONVINCING_GROWTH = 40;

/** The purse is split among these stakes. Small ones find a narrow lead, and large ones end a rout early. */
const STAKES = [0.35, 0.55, 0.75, 0.9];

/** A duel of the default length calls the prompts level once neither can take more than 70% of the points. */
const DEFAULT_EDGE = 0.2;

/** The lowest mean that scores from 0 to 1 leave believable. */
function lowerBound(counts: readonly (readonly [score: number, count: number])[]): number {
  const purse = (mean: number): number => {
    const logGrowth = (stake: number): number =>
      counts.reduce((sum, [score, count]) => sum + count * Math.log(1 - stake + (stake * score) / mean), 0);
    return STAKES.reduce((sum, stake) => sum + Math.exp(logGrowth(stake)), 0) / STAKES.length;
  };
  let [refuted, believable] = [0, 1];
  while (believable - refuted > 1e-4) {
    const middle = (refuted + believable) / 2;
    if (purse(middle) >= CONVINCING_GROWTH) refuted = middle;
    else believable = middle;
  }
  return refuted;
}

export class SequentialTest {
  private readonly counts = new Map<number, number>();
  private readonly edge: number;
  private points = 0;
  pairs = 0;

  /** A longer duel looks for a finer difference before it calls the prompts level. */
  constructor(maxMatches: number) {
    this.edge = DEFAULT_EDGE * Math.min(1, Math.sqrt(DEFAULT_DUEL_MATCHES / maxMatches));
  }

  /** Takes B's share of one side-swapped pair, from 0 to 1. */
  add(score: number): void {
    this.counts.set(score, (this.counts.get(score) ?? 0) + 1);
    this.points += score;
    this.pairs += 1;
  }

  evidence(): Evidence {
    const counts = [...this.counts];
    const low = lowerBound(counts);
    const high = 1 - lowerBound(counts.map(([score, count]) => [1 - score, count]));
    return { share: this.pairs ? this.points / this.pairs : 0.5, low, high, finding: this.finding(low, high) };
  }

  private finding(low: number, high: number): Evidence['finding'] {
    if (low >= 0.5) return 'b';
    if (high <= 0.5) return 'a';
    return low > 0.5 - this.edge && high < 0.5 + this.edge ? 'level' : null;
  }
}
