import { formatCount } from './format';

export interface WinRecord {
  wins: number;
  losses: number;
  draws: number;
}

export function matchesIn({ wins, losses, draws }: WinRecord): number {
  return wins + losses + draws;
}

/** A draw is half a win. */
export function pointsIn({ wins, draws }: WinRecord): number {
  return wins + draws / 2;
}

export function formatRecord({ wins, losses, draws }: WinRecord): string {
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

/** Within a group, from 1. */
export interface Places {
  /** By rating. */
  place: number;
  /** The best and the worst that the evidence allows. */
  rank: number;
  worstPlace: number;
}

export function formatPlaceRange({ rank, worstPlace }: Places): string {
  return rank === worstPlace ? `${rank}` : `${rank}–${worstPlace}`;
}

export interface Standing extends Rating, WinRecord, Places {
  elo: number;
}
