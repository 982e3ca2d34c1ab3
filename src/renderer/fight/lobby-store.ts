import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { type Entry, OPENING_PAIR } from '../../shared/fighter';
import { bySide, type Pair } from '../../shared/game';
import { DEFAULT_MATCH_OPTIONS, type MatchOptions } from '../../shared/match';

export interface LobbyChoices extends MatchOptions {
  entries: Pair<Entry>;
  /** Counts only when a person fights. */
  speed: number;
}

/** The next fight, remembered between launches. */
export const useLobby = create<LobbyChoices>()(
  persist<LobbyChoices>(
    () => ({ ...DEFAULT_MATCH_OPTIONS, entries: bySide((side) => ({ spec: OPENING_PAIR[side] })), speed: 1 }),
    { name: 'lobby' },
  ),
);
