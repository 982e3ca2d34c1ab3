import { FULL_HEALTH, SCREEN, type Side } from '../../../../shared/game';
import { CENTRE } from '../camera';
import type { Point } from '../geometry';
import { type Box, drawAt, type Pen } from '../pen';

export const TRIM = '#cdb8e6';
export const LOW_HEALTH = FULL_HEALTH / 4;

/** Gauges are laid out for the right half, from the middle of the screen, and mirrored for the left. */
export const HEALTH: Box = [20, 9, 137, 9];
export const STUN: Box = [21, 21.6, 30, 1.6];
export const METER: Box = [92, 211, 76, 5];
export const PORTRAIT: Box = [162, 5, 25, 25];

const SLANT = 0.36;

export function outward(side: Side): number {
  return side === 0 ? -1 : 1;
}

export function onSide(pen: Pen, side: Side, draw: () => void): void {
  drawAt(pen, [CENTRE, 0], [outward(side), 1], draw);
}

/** A box against a side's edge of the screen. */
export function edgeBox(side: Side, top: number, width: number, height: number): Box {
  return [side === 0 ? 0 : SCREEN.width - width, top, width, height];
}

/** A slanted bar, or the part of it between two shares of its length. */
export function slab([left, top, width, height]: Box, from = 0, to = 1): Point[] {
  const lean = (height * SLANT) / 2;
  const [start, end] = [left + width * from, left + width * to];
  return [
    [start + lean, top],
    [end + lean, top],
    [end - lean, top + height],
    [start - lean, top + height],
  ];
}
