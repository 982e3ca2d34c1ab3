import type { MatchOptions } from './match';
import type { Move } from './moves';
import { type Facing, NEUTRAL, PAD, type Pad } from './pad';

type Button = 'lp' | 'mp' | 'hp' | 'lk' | 'mk' | 'hk';

/** A direction as on a number pad, for a fighter who faces right: 6 is forward, 2 is down and 5 is neutral. */
type Direction = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;

export interface Input {
  direction: Direction;
  buttons: readonly Button[];
  frames: number;
}

function hold(direction: Direction, frames: number): Input {
  return { direction, buttons: [], frames };
}

/** Rolls through the directions and presses the buttons on the last. The release lets the same press come again. */
function motion(directions: readonly Direction[], ...buttons: Button[]): Input[] {
  const last = directions.length - 1;
  const roll = directions.map((direction, index) => ({ direction, buttons: index === last ? buttons : [], frames: 1 }));
  return [...roll, hold(5, 1)];
}

const QUARTER_CIRCLE = [2, 3, 6] as const;
const DRAGON = [6, 2, 3] as const;

/** Ken's inputs, which the dojo shares. */
export function inputsOf(move: Move, superArt: MatchOptions['superArt']): readonly Input[] {
  if (move !== 'Super Art') return INPUTS[move];
  return motion([...QUARTER_CIRCLE, ...QUARTER_CIRCLE], superArt === 1 ? 'hp' : 'hk');
}

const INPUTS: Readonly<Record<Exclude<Move, 'Super Art'>, readonly Input[]>> = {
  'Move Closer': [hold(6, 20)],
  'Move Away': [hold(4, 20)],
  'Jump Closer': [hold(9, 5)],
  'Jump Away': [hold(7, 5)],
  Block: [hold(4, 30)],
  'Low Block': [hold(1, 30)],
  'Low Punch': motion([5], 'lp'),
  'Medium Punch': motion([5], 'mp'),
  'High Punch': motion([5], 'hp'),
  'Low Kick': motion([5], 'lk'),
  'Medium Kick': motion([5], 'mk'),
  'High Kick': motion([5], 'hk'),
  Sweep: motion([2], 'hk'),
  Throw: motion([5], 'lp', 'lk'),
  'Jump Kick': [hold(9, 5), hold(5, 19), ...motion([5], 'hk')],
  Fireball: motion(QUARTER_CIRCLE, 'mp'),
  Megapunch: motion(DRAGON, 'hp'),
  Hurricane: motion([2, 1, 4], 'hk'),
  Megafireball: motion(QUARTER_CIRCLE, 'mp', 'hp'),
  'Super Uppercut': motion(DRAGON, 'mp', 'hp'),
};

export function directionPad(direction: number, facing: Facing): Pad {
  const vertical = direction >= 7 ? PAD.up : direction <= 3 ? PAD.down : NEUTRAL;
  const towardsRight = (((direction - 1) % 3) - 1) * facing;
  return vertical | (towardsRight > 0 ? PAD.right : towardsRight < 0 ? PAD.left : NEUTRAL);
}

/** One pad for each step. Every input gets at least one step, however many frames a step plays. */
export function expandInputs(inputs: readonly Input[], facing: Facing, framesPerStep = 1): Pad[] {
  return inputs.flatMap(({ direction, buttons, frames }) => {
    const pad = buttons.reduce((held, button) => held | PAD[button], directionPad(direction, facing));
    return new Array<Pad>(Math.max(1, Math.round(frames / framesPerStep))).fill(pad);
  });
}
