import { formatCount } from './format';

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
 * Sorts group by group, best first. A rank is one more than the number of fighters whose whole interval lies above,
 * but never better than that of a fighter rated higher: a wide interval alone earns no first place.
 */
export function withRanks<Row extends Rating>(field: readonly Row[]): (Row & { rank: number })[] {
  const sorted = field.toSorted((a, b) => a.group - b.group || b.rating - a.rating);
  let rank = 1;
  return sorted.map((row, place) => {
    const clearlyAbove = sorted.filter(({ group, low }) => group === row.group && low > row.high).length;
    rank = Math.max(sorted[place - 1]?.group === row.group ? rank : 1, clearlyAbove + 1);
    return { ...row, rank };
  });
}
