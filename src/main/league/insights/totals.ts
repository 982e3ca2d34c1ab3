import { type SideStats, UNUSABLE_CAUSES } from '../../../shared/match';
import type { Move } from '../../../shared/moves';

const COST_DECIMALS = 10;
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
  /** How many of those costs are upper estimates. */
  estimates?: number;
  unusable?: SideStats['unusable'];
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

function count<Key extends string | number>(counts: Partial<Record<Key, number>>, key: Key, more = 0): void {
  const sum = (counts[key] ?? 0) + more;
  if (sum > 0) counts[key] = sum;
  else delete counts[key];
}

/** With `times` at -1, takes the match out again. */
export function addMatch(totals: Totals, stats: SideStats, times: 1 | -1 = 1): void {
  totals.matches += times;
  for (const field of SUMMED) totals[field] += times * stats[field];
  totals.inventions += times * stats.inventions.length;
  totals.refusals += times * stats.refusals.length;
  totals.unusable ??= {};
  for (const cause of UNUSABLE_CAUSES) count(totals.unusable, cause, times * (stats.unusable?.[cause] ?? 0));
  if (stats.costUsd !== null) {
    totals.pricedMatches += times;
    // Rounded, so that taking every cost out leaves exactly nothing.
    totals.costUsd = Math.max(0, Number((totals.costUsd + times * stats.costUsd).toFixed(COST_DECIMALS)));
    if (stats.estimated && stats.costUsd > 0) totals.estimates = (totals.estimates ?? 0) + times;
  }
  for (const [move, played] of Object.entries(stats.moveCounts)) count(totals.moveCounts, move, times * played);
  if (stats.reactionMs !== null) count(totals.reactions, Math.round(Number(stats.reactionMs.toPrecision(3))), times);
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
