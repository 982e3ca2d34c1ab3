import type { Move } from '../../shared/moves';
import type { Random } from '../../shared/random';
import { reachOf } from './frame-data';
import type { Sight } from './sight';

/** One move, or a normal attack and the special to cancel it into. */
export type Choice = Move | readonly [Move, Move];

export interface Options {
  random: Random;
  possible(): readonly Move[];
}

export interface Style {
  /** How late the bot sees its opponent. A quick person needs about 14 frames. */
  reactionFrames: number;
  /** The frames that it hesitates for once it is free to act. */
  hesitation: number;
  /** The share of throws that it breaks. */
  escapes?: number;
  /** A choice that may cut a walk or a block short. It is asked for on every step, so it should not depend on chance. */
  react?(sight: Sight, options: Options): Choice | null;
  /** What to do when nothing needs a reaction. */
  plan(sight: Sight, options: Options): Choice | null;
}

/** Each move's weight. */
type Odds = Readonly<Partial<Record<Move, number>>>;

export function draw(odds: Odds, { random }: Options): Move | null {
  const weighted = Object.entries(odds) as [Move, number][];
  let roll = random() * weighted.reduce((sum, [, weight]) => sum + weight, 0);
  for (const [move, weight] of weighted) {
    roll -= weight;
    if (roll < 0) return move;
  }
  return null;
}

/** The power move if the meter allows it, and otherwise the plain one. */
export function upgraded(plain: Move, power: Move, { possible }: Options): Move {
  return possible().includes(power) ? power : plain;
}

/** The distances between centres, in pixels, within which attacks connect. */
export const REACH = {
  throw: reachOf('Throw'),
  uppercut: reachOf('Megapunch'),
  punch: reachOf('Medium Punch'),
  sweep: reachOf('Sweep'),
  jump: 170,
} as const;
