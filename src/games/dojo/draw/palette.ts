import type { Pair } from '../../../shared/game';

export const INK = '#170c22';
export const WHITE = '#ffffff';
export const GOLD = '#ffe08a';
export const DANGER = '#ff3d5e';

/** A side's colour, from its hottest to its deepest. */
export interface Energy {
  pale: string;
  main: string;
  deep: string;
}

export const ENERGIES: Pair<Energy> = [
  { pale: '#ffe9a8', main: '#ffa53d', deep: '#f0501e' },
  { pale: '#d2f6ff', main: '#4db8ff', deep: '#2f5cf0' },
];
