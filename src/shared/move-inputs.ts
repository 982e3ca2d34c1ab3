import { type Facing, NEUTRAL, PAD, type Pad } from './pad';

export type Button = 'lp' | 'mp' | 'hp' | 'lk' | 'mk' | 'hk';

/** A direction as on a number pad, for a fighter who faces right: 6 is forward, 2 is down and 5 is neutral. */
export type Direction = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;

export interface Input {
  direction: Direction;
  buttons: readonly Button[];
  frames: number;
}

export function hold(direction: Direction, frames: number): Input {
  return { direction, buttons: [], frames };
}

/** Rolls through the directions and presses the buttons on the last. The release lets the same press come again. */
export function motion(directions: readonly Direction[], ...buttons: Button[]): Input[] {
  const last = directions.length - 1;
  const roll = directions.map((direction, index) => ({ direction, buttons: index === last ? buttons : [], frames: 1 }));
  return [...roll, hold(5, 1)];
}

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
