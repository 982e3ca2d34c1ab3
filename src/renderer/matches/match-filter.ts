import { create } from 'zustand';
import type { MatchFilter } from '../../shared/match-query';
import { navigate } from '../navigation';

/** Outlives the list, so that coming back from a replay finds it as it was left. */
export const useMatchFilter = create<{ filter: MatchFilter; scrollTop: number }>(() => ({ filter: {}, scrollTop: 0 }));

export function setFilter(filter: MatchFilter): void {
  useMatchFilter.setState({ filter, scrollTop: 0 });
}

export function isFiltered(filter: MatchFilter): boolean {
  return Object.values(filter).some(Boolean);
}

export function showMatches(filter: MatchFilter): void {
  setFilter(filter);
  navigate({ screen: 'matches' });
}
