import { create } from 'zustand';
import type { ScreenId } from '../shared/screens';

export interface Route {
  screen: ScreenId;
  /** For Matches: the replay to open. */
  matchId?: string;
  /** For the Studio: a stored decision, by its index. */
  situation?: { matchId: string; decision: number };
}

export const useRoute = create<Route>(() => ({ screen: 'fight' }));

export function navigate(route: Route): void {
  useRoute.setState(route, true);
}
