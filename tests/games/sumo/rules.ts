import { bySide, FULL_HEALTH, otherSide, type Pair } from '../../shared/game';

/** A move's pad is the damage that it does. */
export const DAMAGE = { Shove: 40, Slap: 10, Bow: 0 };
export const MOVE_FRAMES = 30;
export const ROUND_FRAMES = 600;

/** `inputs` holds both pads for each frame. */
export function healthAfter(inputs: ArrayLike<number>, frames: number): Pair<number> {
  return bySide((side) => {
    let health = FULL_HEALTH;
    for (let frame = 0; frame < frames; frame++) health -= inputs[frame * 2 + otherSide(side)] ?? 0;
    return Math.max(0, health);
  });
}

export function leader([east, west]: Pair<number>) {
  return east === west ? null : east > west ? 0 : 1;
}
