import type { ComponentType } from 'react';
import { create } from 'zustand';
import { SCREENS, type ScreenId } from '../../shared/screens';
import FightScreen from '../fight/fight-screen';

const PRELOAD_AFTER_MS = 500;

/** A game may bring a screen of its own. */
const loaders = import.meta.glob<ComponentType>(
  ['../*/*-screen.tsx', '../../games/*/page/*-screen.tsx', '!../fight/*'],
  { import: 'default' },
);

/** The screens whose code has arrived. React's own `lazy` would hold each back for 300 ms. */
export const useScreens = create<Partial<Record<ScreenId, ComponentType>>>(() => ({ fight: FightScreen }));

export async function loadScreen(id: ScreenId): Promise<void> {
  const [, load] = Object.entries(loaders).find(([path]) => path.endsWith(`/${id}-screen.tsx`)) ?? [];
  if (load) useScreens.setState({ [id]: await load() });
}

/** Fetches the rest while the user looks at the first. */
export async function preloadScreens(): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, PRELOAD_AFTER_MS));
  for (const id of SCREENS) {
    await new Promise((resolve) => requestIdleCallback(resolve));
    await loadScreen(id);
  }
}
