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

/** One more than the number of fighters in its group whose whole interval lies above its own. */
export function rankAmong(fighter: Rating, field: readonly Rating[]): number {
  return 1 + field.filter((other) => other.group === fighter.group && other.low > fighter.high).length;
}
