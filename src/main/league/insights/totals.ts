import type { SideStats } from '../../../shared/match';
import type { Move } from '../../../shared/moves';

const SUMMED = [
  'repeats',
  'attacks',
  'hits',
  'distanceSum',
  'distanceSamples',
  'replies',
  'linesListed',
] as const satisfies (keyof SideStats)[];

/** One fighter's statistics over many matches. Its size does not grow with their number. */
export interface Totals extends Record<(typeof SUMMED)[number], number> {
  matches: number;
  inventions: number;
  refusals: number;
  /** The matches whose price was known, and what they cost. */
  pricedMatches: number;
  costUsd: number;
  /** Some of that cost is an upper estimate. */
  costEstimated?: boolean;
  moveCounts: Record<Move, number>;
  /** How many matches had each median reaction, in milliseconds to three figures. */
  reactions: Record<number, number>;
}

export function emptyTotals(): Totals {
  return {
    matches: 0,
    repeats: 0,
    attacks: 0,
    hits: 0,
    distanceSum: 0,
    distanceSamples: 0,
    replies: 0,
    linesListed: 0,
    inventions: 0,
    refusals: 0,
    pricedMatches: 0,
    costUsd: 0,
    moveCounts: {},
    reactions: {},
  };
}

export function addMatch(totals: Totals, stats: SideStats): void {
  totals.matches++;
  for (const field of SUMMED) totals[field] += stats[field];
  totals.inventions += stats.inventions.length;
  totals.refusals += stats.refusals.length;
  if (stats.costUsd !== null) {
    totals.pricedMatches++;
    totals.costUsd += stats.costUsd;
    if (stats.estimated && stats.costUsd > 0) totals.costEstimated = true;
  }
  for (const [move, count] of Object.entries(stats.moveCounts)) {
    if (count) totals.moveCounts[move] = (totals.moveCounts[move] ?? 0) + count;
  }
  if (stats.reactionMs !== null) {
    const ms = Math.round(Number(stats.reactionMs.toPrecision(3)));
    totals.reactions[ms] = (totals.reactions[ms] ?? 0) + 1;
  }
}

export function medianReaction({ reactions }: Totals): number | null {
  // Whole-number keys are listed in rising order.
  const counts = Object.entries(reactions);
  const half = counts.reduce((sum, [, count]) => sum + count, 0) / 2;
  let seen = 0;
  let lower: number | null = null;
  for (const [ms, count] of counts) {
    seen += count;
    if (seen >= half) lower ??= Number(ms);
    if (seen > half && lower !== null) return (lower + Number(ms)) / 2;
  }
  return null;
}
