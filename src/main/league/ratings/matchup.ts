import type { WinRecord } from '../../../shared/standings';
import { SumsByNumber } from './sums-by-number';

/** How alike the matches on one seed are taken to be. The fit then measures how much samples really vary. */
const SAME_SEED_CORRELATION = 0.5;

/** Weighted sums of the samples' scores, each from 0 to 1. */
export interface Sums {
  points: number;
  squares: number;
}

/** A sample is the matches of two fighters on one seed, which is usually a pair. These are its sums. */
const [WINS, MARGINS] = [0, 1];

/** The evidence about two fighters, with scores from the first one's side. */
export class Matchup<Fighter> {
  /** With the repeats. */
  played = 0;
  repeats = 0;
  readonly record: WinRecord = { wins: 0, losses: 0, draws: 0 };
  /** The matches with no margin, each of which counts in full. */
  readonly bare = { matches: 0, points: 0 };
  /** The others. A sample's weight is 1 for one match, and never reaches 2. */
  samples = 0;
  weight = 0;
  readonly wins: Sums = { points: 0, squares: 0 };
  readonly margins: Sums = { points: 0, squares: 0 };
  private readonly fingerprints = new SumsByNumber(0);
  private readonly bySeed = new SumsByNumber(2);

  constructor(
    readonly first: Fighter,
    readonly second: Fighter,
  ) {}

  /** False for a game that has been played before, which adds nothing. */
  add(score: number, margin: number | null, seed: number | null, fingerprint: number | null): boolean {
    this.played++;
    if (fingerprint !== null && this.fingerprints.count(this.fingerprints.see(fingerprint)) > 1) {
      this.repeats++;
      return false;
    }
    if (margin === null) {
      this.bare.matches++;
      this.bare.points += score;
      return true;
    }
    const { bySeed } = this;
    // A match with no seed is a sample by itself.
    const row = bySeed.see(seed ?? -this.played);
    const matches = bySeed.count(row);
    if (matches > 1) this.count(row, matches - 1, -1);
    bySeed.add(row, WINS, score);
    bySeed.add(row, MARGINS, scoreOf(margin));
    this.count(row, matches, 1);
    return true;
  }

  recordAgainst(opponent: Fighter): WinRecord {
    const { wins, losses, draws } = this.record;
    return opponent === this.second ? { wins, losses, draws } : { wins: losses, losses: wins, draws };
  }

  private count(row: number, matches: number, sign: 1 | -1): void {
    const weight = sign * weightOf(matches);
    this.samples += sign;
    this.weight += weight;
    addScore(this.wins, this.bySeed.sum(row, WINS) / matches, weight);
    addScore(this.margins, this.bySeed.sum(row, MARGINS) / matches, weight);
  }
}

/** The ratio of the damage to the power 3.5, as a chance: dealing 60% of it scores about 0.8. `**` is far slower. */
function scoreOf(margin: number): number {
  const ratio = (1 - margin) / (1 + margin);
  return 1 / (1 + ratio * ratio * ratio * Math.sqrt(ratio));
}

export function weightOf(matchesOnSeed: number): number {
  return matchesOnSeed / (1 + (matchesOnSeed - 1) * SAME_SEED_CORRELATION);
}

function addScore(sums: Sums, score: number, weight: number): void {
  sums.points += weight * score;
  sums.squares += weight * score ** 2;
}
