import { formatCount } from './format';
import { groupBy } from './group-by';

export interface Tally {
  wins: number;
  losses: number;
  draws: number;
}

export function matchesIn({ wins, losses, draws }: Tally): number {
  return wins + losses + draws;
}

/** A draw is half a win. */
export function pointsIn({ wins, draws }: Tally): number {
  return wins + draws / 2;
}

export function formatRecord({ wins, losses, draws }: Tally): string {
  return [wins, losses, draws].map(formatCount).join('–');
}

export interface Rating {
  rating: number;
  /** The ends of the 95% interval. */
  low: number;
  high: number;
  /** Fighters linked by a chain of matches share a group, and only their ratings compare. 0 is the largest. */
  group: number;
}

export interface Standing extends Rating, Tally {
  rank: number;
  elo: number;
}

/**
 * Sorts group by group, best first, and ranks as in a sport with ties: 1, 1, 3. A fighter joins the rank above it
 * unless someone of that rank has a whole interval above its own.
 */
export function withRanks<Row extends Rating>(field: readonly Row[]): (Row & { rank: number })[] {
  const sorted = field.toSorted((a, b) => a.group - b.group || b.rating - a.rating);
  return [...groupBy(sorted, ({ group }) => group).values()].flatMap((members) => {
    let tier = { rank: 1, low: Number.NEGATIVE_INFINITY };
    return members.map((row, place) => {
      tier = row.high < tier.low ? { rank: place + 1, low: row.low } : { ...tier, low: Math.max(tier.low, row.low) };
      return { ...row, rank: tier.rank };
    });
  });
}
