import { type Button, type Direction, hold, type Input, motion } from '../../../shared/move-inputs';

/** The game asks for 43. */
const CHARGE_FRAMES = 48;
/** The game may not see an input that lasts a single frame. */
const MIN_INPUT_FRAMES = 2;
/** Up comes last, with the button, or the fighter would jump. */
const CIRCLE: readonly Direction[] = [6, 2, 4, 8];
const JUMP = [hold(9, 5), hold(5, 8)];

const BUTTONS: Readonly<Record<string, readonly Button[]>> = {
  '': [],
  P: ['hp'],
  K: ['hk'],
  LP: ['lp'],
  MP: ['mp'],
  HP: ['hp'],
  LK: ['lk'],
  PP: ['mp', 'hp'],
  KK: ['mk', 'hk'],
  PPP: ['lp', 'mp', 'hp'],
};

/**
 * Reads a command as move lists write it, for a fighter who faces right: directions as on a number pad and then
 * buttons, `[4]` for a charge, `360` for a circle and `j.` for in the air. A space lets go of everything.
 */
export function commandInputs(command: string): Input[] {
  return command.split(' ').flatMap((part) => {
    const [, air, charge, stick = '', letters = ''] = part.match(/^(j\.)?(\[[24]\])?(\d*)([A-Z]*)$/) ?? [];
    const buttons = BUTTONS[letters];
    if (!buttons || stick + letters === '') throw new Error(`${command} is not a command.`);
    // The second circle must be over before the first one's jump leaves the ground.
    if (stick === '720')
      return [...CIRCLE, ...CIRCLE.slice(0, -1)].map((way) => hold(way, 1)).concat(held(motion([8], ...buttons)));
    const directions = stick === '360' ? CIRCLE : [...(stick || '5')].map((digit) => Number(digit) as Direction);
    // Down and back charges either way, and gives up no ground.
    return [...(air ? JUMP : []), ...(charge ? [hold(1, CHARGE_FRAMES)] : []), ...held(motion(directions, ...buttons))];
  });
}

export function held(inputs: readonly Input[]): Input[] {
  return inputs.map((input) => ({ ...input, frames: Math.max(MIN_INPUT_FRAMES, input.frames) }));
}

const ARROWS = ' ↙↓↘← →↖↑↗';

/** For a person, such as "hold ←, → kick". */
export function describeCommand(command: string): string {
  return command
    .replace('K K K K K', 'kick five times')
    .replace('LP LP 6 LK HP', 'light punch twice, 6, light kick, heavy punch')
    .replace('720', 'two circles')
    .replace('PPP', ' three punches')
    .replace('j.', 'in the air, ')
    .replace('360', 'full circle')
    .replace(/\[(\d)\]/, 'hold $1, ')
    .replace(/\d/g, (digit) => ARROWS.charAt(Number(digit)))
    .replace(/PP?$/, (punches) => (punches === 'P' ? ' punch' : ' two punches'))
    .replace(/K$/, ' kick');
}
