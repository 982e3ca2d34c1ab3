import type { GameId } from '../games/registry';
import type { Move } from './moves';
import type { Facing } from './pad';

export type { GameId };

export const FRAMES_PER_SECOND = 60;
export const FRAME_MS = 1000 / FRAMES_PER_SECOND;
export const FULL_HEALTH = 160;
/** The lettering of every game's picture. */
export const GAME_FONT = 'Chakra Petch';
export const SCREEN = { width: 384, height: 224 } as const;

/** A seat. Side 0 starts on the left. */
export type Side = 0 | 1;
export const SIDES = [0, 1] as const;
export type Pair<T> = readonly [T, T];

export const CORNER_NAMES: Pair<string> = ['Amber', 'Blue'];

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function bySide<T>(make: (side: Side) => T): Pair<T> {
  return [make(0), make(1)];
}

export function withSide<T>(pair: Pair<T>, side: Side, value: T): Pair<T> {
  return side === 0 ? [value, pair[1]] : [pair[0], value];
}

export const ACTIVITIES = ['free', 'attacking', 'recovering', 'blocking', 'hurt', 'down'] as const;
export type Activity = (typeof ACTIVITIES)[number];

/** What any game can tell about a fighter. Null means that the game does not know. */
export interface FighterState {
  health: number;
  /** Percent of the whole gauge. */
  meter: number;
  /** The body's centre, in game pixels. */
  x: number | null;
  facing: Facing;
  airborne: boolean | null;
  /** Dizzy. */
  stunned: boolean;
  roundsWon: number;
  activity: Activity | null;
  /** The attack in progress. */
  attack: Move | null;
  /** Frames until a new move can start: 0 when free, and an estimate where the game cannot tell. */
  busyFrames: number;
  /** With their back to a wall. This and the next are left out by a game that cannot tell. */
  cornered?: boolean;
  /** How an attack met this fighter in the latest step, if one did. */
  struck?: 'hit' | 'blocked' | 'parried' | null;
}

export interface FireballState {
  owner: Side;
  x: number;
  /** The way that it flies. */
  direction: Facing;
}

export interface GameState {
  /** Pads are read only in `fight`. A game that skips its pauses goes from round to round within it. */
  phase: 'intro' | 'fight' | 'outro' | 'over';
  /** From 1. */
  round: number;
  /** Seconds left. */
  timer: number;
  fighters: Pair<FighterState>;
  fireballs: readonly FireballState[] | null;
  /** Meaningful once `over`, where null is a draw. */
  winner: Side | null;
}

/** One picture's worth of a game. It never changes once handed out, and survives a structured clone. */
export type GameFrame =
  /** For the game's own art to draw. */
  { game: GameId; state: unknown } | { game: GameId; rgb: Uint8Array; sound?: Samples };

/** What was heard during a step: 16-bit stereo, interleaved. */
export interface Samples {
  sampleRate: number;
  samples: Int16Array;
}
