import { create } from 'zustand';
import type { GameId } from '../../shared/game';
import type { MatchSetup } from '../../shared/match';
import { invoke } from '../bridge';
import { navigate } from '../navigation';
import { useLobby } from './lobby-store';

interface FightView {
  /** The match on the Fight screen. Null shows the corners' pickers. */
  matchId: string | null;
  /** The prompt editor is open beside it. */
  dock: boolean;
}

export const useFightView = create<FightView>(() => ({ matchId: null, dock: false }));

/** Shows any running match full size. */
export function watchMatch(matchId: string, dock = false): void {
  useFightView.setState({ matchId, dock });
  navigate({ screen: 'fight' });
}

export async function startFight(setup: MatchSetup, { dock = false, speed = 1 } = {}): Promise<void> {
  watchMatch(await invoke('fight.start', { ...setup, entries: [...setup.entries], speed }), dock);
}

export function chooseGame(game: GameId): void {
  useLobby.setState({ game });
  leaveRing();
  navigate({ screen: 'fight' });
}

export function leaveRing(): void {
  useFightView.setState({ matchId: null, dock: false });
}

export function setDock(dock: boolean): void {
  useFightView.setState({ dock });
}
