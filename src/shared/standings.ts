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
