import { create } from 'zustand';
import type { PromptVersion } from '../../shared/fighter';
import { bySide, type GameId, type Side } from '../../shared/game';
import type { MatchSetup, MatchSnapshot } from '../../shared/match';
import { randomSeed } from '../../shared/random';
import type { ScreenId } from '../../shared/screens';
import { invoke } from '../bridge';
import { navigate, useRoute } from '../navigation';
import { useLobby } from './lobby-store';

interface FightView {
  /** The user's own fight. Null shows the corners' pickers. */
  matchId: string | null;
  /** The prompt editor is open beside it. */
  dock: boolean;
  /** The versions saved in that editor, which a rematch fields. */
  savedPrompts: Partial<Record<Side, PromptVersion>>;
  /** A match of a tournament or a duel, shown in its place, and the screen that it was opened from. */
  visit: { matchId: string; from: ScreenId } | null;
}

const LOBBY: FightView = { matchId: null, dock: false, savedPrompts: {}, visit: null };

export const useFightView = create<FightView>(() => LOBBY);

/** Null shows the lobby. */
export function showFight(matchId: string | null, dock = false): void {
  useFightView.setState({ ...LOBBY, matchId, dock });
  navigate({ screen: 'fight' });
}

/** Shows a running match of a series full size. */
export function watchMatch(matchId: string): void {
  useFightView.setState({ visit: { matchId, from: useRoute.getState().screen } });
  navigate({ screen: 'fight' });
}

export function stopWatching(): void {
  navigate({ screen: useFightView.getState().visit?.from ?? 'fight' });
  useFightView.setState({ visit: null });
}

export async function startFight(setup: MatchSetup, { dock = false, speed = 1 } = {}): Promise<void> {
  showFight(await invoke('fight.start', { ...setup, entries: [...setup.entries], speed }), dock);
}

export function startRematch({ setup, speed }: MatchSnapshot): Promise<void> {
  const { dock, savedPrompts } = useFightView.getState();
  const entries = bySide((side) => {
    const { nickname: _nickname, ...entry } = setup.entries[side];
    // With another prompt it is another fighter, so a roster's name does not carry over.
    return savedPrompts[side] ? { ...entry, prompt: savedPrompts[side] } : setup.entries[side];
  });
  return startFight({ ...setup, entries, seed: randomSeed() }, { speed, dock });
}

export function noteSavedPrompt(side: Side, prompt: PromptVersion): void {
  useFightView.setState(({ savedPrompts }) => ({ savedPrompts: { ...savedPrompts, [side]: prompt } }));
}

export function chooseGame(game: GameId): void {
  useLobby.setState({ game });
  showFight(null);
}

export function setDock(dock: boolean): void {
  useFightView.setState({ dock });
}
