import { create } from 'zustand';

/** From 0 to 1, and 0 when muted. In the app the settings set it, and in an exported page its own button. */
export const useVolume = create<number>(() => 0);
