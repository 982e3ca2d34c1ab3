import type { GameState } from './game';
import type { Move } from './moves';

export const RANGES = ['close', 'mid', 'far', 'unknown'] as const;
export type Range = (typeof RANGES)[number];

/** Centre to centre. Within `close` most strikes land, and within `mid` a jump does. */
export const RANGE_PIXELS = { close: 90, mid: 170 };

export function distanceOf({ fighters }: GameState): number | null {
  const { x: first } = fighters[0];
  const { x: second } = fighters[1];
  return first === null || second === null ? null : Math.round(Math.abs(first - second));
}

export function rangeOf(state: GameState): Range {
  const distance = distanceOf(state);
  if (distance === null) return 'unknown';
  if (distance <= RANGE_PIXELS.close) return 'close';
  return distance <= RANGE_PIXELS.mid ? 'mid' : 'far';
}

export const EXCHANGE_RESULTS = ['hit', 'blocked', 'missed', 'parried'] as const;

/** One attack, and what came of it. */
export interface Exchange {
  who: 'me' | 'opponent';
  move: Move;
  /** As the attack began. */
  range: Range;
  /** Null when it did no damage, in a game that cannot tell why. */
  result: (typeof EXCHANGE_RESULTS)[number] | null;
  damage: number;
}

export interface Habit {
  move: Move;
  count: number;
  hits: number;
}

/** A row of `moveFacts`. The numbers are null for a move that is no attack, and where the game has no table. */
export interface MoveProfile {
  move: Move;
  /** Spends meter. */
  power: boolean;
  /** The greatest distance, in pixels, from which it strikes an opponent who stands still. */
  reach: number | null;
  /** Frames from its first input until it can strike. */
  speed: number | null;
  damage: number | null;
  /** Frames for which the fighter is helpless after a miss. */
  risk: number | null;
  beats: string | null;
}

/** What a game tells a model of itself. It is the same all match. */
export interface GameFacts {
  moveFacts: readonly MoveProfile[];
  /** Whole sentences, for whatever else decides a fight. */
  rules: readonly string[];
}

export interface OrderInForce {
  when: string;
  moves: string;
  used: number;
  hits: number;
}
