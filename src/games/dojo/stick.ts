import { type Facing, NEUTRAL, PAD, type Pad } from '../../shared/pad';
import type { MoveRow, Rules } from './rule-types';

const BUTTONS = PAD.lp | PAD.mp | PAD.hp | PAD.lk | PAD.mk | PAD.hk;
const REMEMBERED_DIRECTIONS = 12;
const LONG_AGO = -10_000;

interface HeldDirection {
  direction: number;
  since: number;
}

/** What the game has made of one pad. Directions are as on a number pad, with 6 towards the way the fighter faced. */
export interface Stick {
  pad: Pad;
  direction: number;
  /** Oldest first. */
  history: HeldDirection[];
  /** The buttons that went down together, and when the first of them did. */
  chord: Pad;
  chordFrame: number;
  /** What the latest press means on the ground and in the air, and the frames for which it still waits. */
  groundRow: MoveRow | null;
  airRow: MoveRow | null;
  waiting: number;
  /** The direction that was tapped twice, on the frame of the second tap. Otherwise 0. */
  doubleTap: number;
  /** The `lean` with which a jump was asked for. */
  jumpLean: number;
  /** The latest attempt to parry. */
  parryDirection: number;
  parryFrame: number;
}

export function createStick(): Stick {
  return {
    pad: NEUTRAL,
    direction: 5,
    history: [],
    chord: NEUTRAL,
    chordFrame: LONG_AGO,
    groundRow: null,
    airRow: null,
    waiting: 0,
    doubleTap: 0,
    jumpLean: 0,
    parryDirection: 0,
    parryFrame: LONG_AGO,
  };
}

export function holdsDown({ direction }: Stick): boolean {
  return direction <= 3;
}

export function holdsUp({ direction }: Stick): boolean {
  return direction >= 7;
}

/** 1 for forward, -1 for back, and otherwise 0. */
export function lean({ direction }: Stick): number {
  return ((direction - 1) % 3) - 1;
}

/** Returns whether a button went down. */
export function readPad(stick: Stick, pad: Pad, facing: Facing, frame: number, rules: Rules): boolean {
  const across = (pad & PAD.right ? facing : 0) - (pad & PAD.left ? facing : 0);
  const direction = 5 + across + (pad & PAD.up ? 3 : 0) - (pad & PAD.down ? 3 : 0);
  stick.doubleTap = 0;
  if (direction !== stick.direction) turnStick(stick, direction, frame, rules);

  const pressed = pad & ~stick.pad & BUTTONS;
  stick.pad = pad;
  if (pressed === 0) return false;
  if (frame - stick.chordFrame >= rules.frames.chord) {
    stick.chord = NEUTRAL;
    stick.chordFrame = frame;
  }
  stick.chord |= pressed;
  return true;
}

function turnStick(stick: Stick, direction: number, frame: number, { frames }: Rules): void {
  if (stick.direction === 5) {
    const tap = stick.history.at(-2);
    if (tap?.direction === direction && frame - tap.since <= frames.dashTaps) stick.doubleTap = direction;
    if ((direction === 6 || direction === 2) && frame - stick.parryFrame >= frames.parryLockout) {
      stick.parryDirection = direction;
      stick.parryFrame = frame;
    }
  }
  stick.direction = direction;
  if (stick.history.push({ direction, since: frame }) > REMEMBERED_DIRECTIONS) stick.history.shift();
}

export function allowAnotherParry(stick: Stick): void {
  stick.parryFrame = LONG_AGO;
}

/** Whether the latest press, and the directions before it, ask for this row. */
export function asksFor(stick: Stick, row: MoveRow, frame: number, rules: Rules): boolean {
  const buttons = stick.chord & row.buttons;
  const several = (buttons & (buttons - 1)) !== 0;
  if (buttons === 0 || (row.presses > 1 && !several)) return false;
  if (row.stance === 'crouch' && !holdsDown(stick)) return false;
  return endsWithMotion(stick.history, row.motion, frame - row.motion.length * rules.frames.motionStep);
}

/**
 * Stray directions may come inside a motion but not after it. So walking forward into a fireball (6236) is not
 * mistaken for an uppercut (623).
 */
function endsWithMotion(history: readonly HeldDirection[], motion: readonly number[], earliest: number): boolean {
  let missing = motion.length;
  for (let index = history.length - 1; missing > 0; index--) {
    const held = history[index];
    if (!held) return false;
    if (held.direction === motion[missing - 1]) missing--;
    else if (missing === motion.length && held.direction !== 5) return false;
    if (held.since <= earliest) break;
  }
  return missing === 0;
}
