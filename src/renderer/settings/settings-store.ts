import { create } from 'zustand';
import type { Settings } from '../../shared/settings';
import { invoke, onEvent } from '../bridge';
import { useVolume } from '../game/sound/volume';
import { toastProblem } from '../ui/toast';

/** Filled before the first render. Outside React, read it with `useSettings.getState()`. */
export const useSettings = create<Settings>(() => ({}) as Settings);

useSettings.subscribe(({ muted, volume }) => useVolume.setState(muted ? 0 : volume));

let saved: Settings;
let unanswered = 0;

export function adoptSettings(settings: Settings): void {
  saved = settings;
  if (unanswered === 0) useSettings.setState(settings, true);
}

onEvent('system.settings', adoptSettings);

/** Shows the change at once. One that is refused is undone, with the reason. */
export async function updateSettings(changes: Partial<Settings>): Promise<void> {
  useSettings.setState(changes);
  unanswered++;
  try {
    saved = await invoke('system.updateSettings', changes);
  } catch (error) {
    toastProblem(error);
  }
  unanswered--;
  adoptSettings(saved);
}
