import type { FrameData, MoveFacts } from '../../../shared/moves';

const TYPICAL_STRIKE: FrameData = {
  startup: 8,
  active: 4,
  recovery: 18,
  reach: 95,
  speed: 0,
  damage: 15,
  guard: 'mid',
  invulnerable: false,
  dodgesFireballs: false,
  knocksDown: false,
  cancels: false,
};
export const TYPICAL_FIREBALL: FrameData = { ...TYPICAL_STRIKE, startup: 14, active: 1, recovery: 36, speed: 4.25 };
export const TYPICAL_JUMP_IN: FrameData = {
  ...TYPICAL_STRIKE,
  startup: 31,
  active: 8,
  recovery: 3,
  reach: 180,
  speed: 3.6,
};

/** The move's own, or else what is typical of its kind. */
export function frameDataOr(facts: MoveFacts | undefined): FrameData {
  if (facts?.frameData) return facts.frameData;
  return facts?.kind === 'projectile' ? TYPICAL_FIREBALL : facts?.jumps ? TYPICAL_JUMP_IN : TYPICAL_STRIKE;
}

/** The frames until the attack, begun now, lands on someone who stays put. Infinite if it misses. */
export function framesToLand(move: MoveFacts | undefined, distance: number): number {
  const { startup, active, reach, speed } = frameDataOr(move);
  if (distance < reach) return startup;
  const travelFrames = (distance - reach + 1) / speed;
  // What rises as it strikes soon passes over their head.
  const mostFrames = frameDataOr(move).invulnerable && !move?.power ? 2 : active - 1;
  return move?.kind === 'projectile' || travelFrames < mostFrames ? startup + travelFrames : Infinity;
}
