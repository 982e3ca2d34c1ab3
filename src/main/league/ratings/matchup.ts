/** How sharply a margin is turned into a score: dealing 60% of the damage scores about 0.8. */
const MARGIN_POWER = 3.5;
/** How alike the matches on one seed are taken to be. The fit then measures how much samples really vary. */
const SAME_SEED_CORRELATION = 0.5;

/** Weighted sums of the samples' scores, each from 0 to 1. */
export interface Sums {
  points: number;
  squares: number;
}

/** The matches of two fighters on one seed, which is usually a pair. */
interface Sample {
  matches: number;
  wins: number;
  margins: number;
}

/** The evidence about two fighters, with scores from the first one's side. */
export class Matchup<Fighter> {
  /** With the repeats. */
  played = 0;
  repeats = 0;
  /** The matches with no margin, each of which counts in full. */
  readonly bare = { matches: 0, points: 0 };
  /** The others. A sample's weight is 1 for one match, and never reaches 2. */
  samples = 0;
  weight = 0;
  readonly wins: Sums = { points: 0, squares: 0 };
  readonly margins: Sums = { points: 0, squares: 0 };
  private readonly fingerprints = new Set<number>();
  private readonly bySeed = new Map<number, Sample>();

  constructor(
    readonly first: Fighter,
    readonly second: Fighter,
  ) {}

  /** False for a game that has been played before, which adds nothing. */
  add(score: number, margin: number | null, seed: number | null, fingerprint: number | null): boolean {
    this.played++;
    if (fingerprint !== null && this.fingerprints.size === this.fingerprints.add(fingerprint).size) {
      this.repeats++;
      return false;
    }
    if (margin === null) {
      this.bare.matches++;
      this.bare.points += score;
      return true;
    }
    const known = seed === null ? undefined : this.bySeed.get(seed);
    const sample = known ?? { matches: 0, wins: 0, margins: 0 };
    if (known) this.count(known, -1);
    else if (seed !== null) this.bySeed.set(seed, sample);
    sample.matches++;
    sample.wins += score;
    sample.margins += 1 / (1 + ((1 - margin) / (1 + margin)) ** MARGIN_POWER);
    this.count(sample, 1);
    return true;
  }

  private count({ matches, wins, margins }: Sample, sign: 1 | -1): void {
    const weight = sign * weightOf(matches);
    this.samples += sign;
    this.weight += weight;
    addScore(this.wins, wins / matches, weight);
    addScore(this.margins, margins / matches, weight);
  }
}

export function weightOf(matchesOnSeed: number): number {
  return matchesOnSeed / (1 + (matchesOnSeed - 1) * SAME_SEED_CORRELATION);
}

function addScore(sums: Sums, score: number, weight: number): void {
  sums.points += weight * score;
  sums.squares += weight * score ** 2;
}
