import type { Move } from '../../../../shared/moves';
import type { Random } from '../../../../shared/random';
import type { Sight } from './sight';

/** One move, or a normal attack and the special to cancel it into. */
export type Choice = Move | readonly [Move, Move];

export interface Options {
  random: Random;
  possible(): readonly Move[];
}

export interface Style {
  /** How late the bot sees its opponent. A quick person needs about 12 frames. */
  reactionFrames: number;
  /** The frames that it hesitates for once it is free to act. */
  hesitation: number;
  /** A choice that may cut a walk or a block short. It is asked for on every step, so it should not depend on chance. */
  react?(sight: Sight, options: Options): Choice | null;
  /** What to do when nothing needs a reaction. */
  plan(sight: Sight, options: Options): Choice | null;
}

export type Odds = readonly (readonly [weight: number, choice: Choice])[];

export function draw(odds: Odds, { random }: Options): Choice | null {
  let roll = random() * odds.reduce((sum, [weight]) => sum + weight, 0);
  for (const [weight, choice] of odds) {
    roll -= weight;
    if (roll < 0) return choice;
  }
  return null;
}

/** The power move if the meter allows it, and otherwise the plain one. */
export function upgraded(plain: Move, power: Move, { possible }: Options): Move {
  return possible().includes(power) ? power : plain;
}

/** The distances between centres, in pixels, within which attacks connect. */
export const REACH = { throw: 66, uppercut: 80, punch: 98, sweep: 110, jump: 170 } as const;
