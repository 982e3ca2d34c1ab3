import { useEffect } from 'react';
import { create } from 'zustand';
import type { DuelRequest, DuelView } from '../../shared/duel';
import { invoke } from '../bridge';
import { useFocus } from './studio-store';

const REFRESH_MS = 500;

/** `dismissed` names a duel whose result has made way for the next one's form. */
const useDuelState = create<{ duel: DuelView | null; dismissed: string | null }>(() => ({
  duel: null,
  dismissed: null,
}));

async function refresh(): Promise<void> {
  useDuelState.setState({ duel: await invoke('studio.duel') });
}

/** The main process holds the duel, so it is found again after the window is reloaded. */
export function useDuel(): DuelView | null {
  const { duel, dismissed } = useDuelState();
  const running = duel?.state === 'running';
  useEffect(() => {
    refresh();
    if (!running) return;
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, [running]);
  return duel?.name === dismissed ? null : duel;
}

export async function startDuel(request: DuelRequest): Promise<void> {
  useDuelState.setState({ duel: await invoke('studio.startDuel', request) });
  useFocus.setState({ tab: 'duel' });
}

export function dismissDuel({ name }: DuelView): void {
  useDuelState.setState({ dismissed: name });
}
