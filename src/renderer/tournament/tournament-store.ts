import { create } from 'zustand';
import { lineOf } from '../../shared/display/yardstick-lines';
import { BOTS } from '../../shared/fighter';
import { DEFAULT_MATCH_OPTIONS } from '../../shared/match';
import type { Format, TournamentRequest } from '../../shared/tournament';

/** Remembered, so that coming back from a match that was opened full size finds the wall again. */
export const useShownTournament = create<{ name: string | null }>(() => ({ name: null }));

/** Null shows the set-up. */
export function showTournament(name: string | null): void {
  useShownTournament.setState({ name });
}

/** The tournament being set up. What is left undefined follows the estimate. */
export const useDraft = create<TournamentRequest & { format: Format }>(() => ({
  entries: BOTS.map((bot) => ({ spec: `bot:${bot}` })).filter(({ spec }) => lineOf(spec)),
  format: 'adaptive',
  options: { ...DEFAULT_MATCH_OPTIONS, rounds: 1 },
}));
