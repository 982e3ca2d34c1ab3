import { bySide, type Pair, SCREEN } from '../../../shared/game';
import { type DojoState, type Impact, type ImpactKind, STAGE, SUBPIXELS } from '../state';
import { clamp, easeInOut, type Point, progress } from './geometry';

export const CENTRE = SCREEN.width / 2;
/** How far the camera can travel from the middle of the stage. */
export const MAX_PAN = STAGE.halfWidth - CENTRE;
/** The camera follows one fighter's jump only so far as keeps the other's feet in view. */
const RISE_FOR_ONE = 21;
const RISE_FOR_BOTH = 34;
export const MAX_SHAKE = 5;
/** Screen heights of the line that the fighters stand on, and of the vanishing point. */
export const FEET = 200;
export const HORIZON = 100;
const STANDING_HEIGHT = 102;

export interface Camera {
  /** The stage pixel at the centre of the screen. */
  x: number;
  /** How far it has followed a jump upwards. */
  rise: number;
  /** Moves the whole scene. */
  shake: Point;
}

const SHAKE_FRAMES = 14;
const SHAKE_BY_STRENGTH: Partial<Record<ImpactKind, readonly number[]>> = {
  hit: [0, 1.2, 2.6, 2.6],
  block: [0, 0, 1, 1],
  clash: [1, 1, 1, 1],
  fall: [2.4, 2.4, 2.4, 2.4],
  ko: [MAX_SHAKE, MAX_SHAKE, MAX_SHAKE, MAX_SHAKE],
};

function jolt({ kind, strength, frame, direction }: Impact, now: number): Point {
  const age = now - frame;
  const force = (SHAKE_BY_STRENGTH[kind]?.[strength - 1] ?? 0) * Math.max(0, 1 - age / SHAKE_FRAMES) ** 2;
  const [along, across] = [Math.cos(age * 2.1) * force, Math.sin(age * 2.9) * force * 0.5];
  return kind === 'fall' ? [across, along] : [along * direction, across];
}

export function cameraOf({ fighters: [first, second], impacts, frame }: DojoState, reducedMotion = false): Camera {
  const x = clamp((first.x + second.x) / 2 / SUBPIXELS, -MAX_PAN, MAX_PAN);
  const aloft = (y: number): number => easeInOut(progress(y / SUBPIXELS, 0, 110));
  const rise = RISE_FOR_ONE * aloft(Math.max(first.y, second.y)) + RISE_FOR_BOTH * aloft(Math.min(first.y, second.y));
  const jolts = reducedMotion ? [] : impacts.map((impact) => jolt(impact, frame));
  const shake = (axis: 0 | 1): number =>
    clamp(
      jolts.reduce((sum, each) => sum + each[axis], 0),
      -MAX_SHAKE,
      MAX_SHAKE,
    );
  return { x, rise, shake: [shake(0), shake(1)] };
}

/** How far the camera displaces things at a depth: 1 is as near as the fighters, and 0 is the horizon. */
export function parallax({ x, rise, shake }: Camera, nearness: number): Point {
  return [shake[0] - x * nearness, shake[1] + rise * nearness];
}

/** Where a point of the floor is seen. x is in stage pixels. */
export function onFloor(camera: Camera, x: number, nearness: number): Point {
  const [shiftX, shiftY] = parallax(camera, nearness);
  return [CENTRE + x * nearness + shiftX, HORIZON + (FEET - HORIZON) * nearness + shiftY];
}

/** At standing height whatever a fighter does, so that words over it hold still enough to read. */
export function headsIn(state: DojoState): Pair<Point> {
  const camera = cameraOf(state, true);
  return bySide((side) => [onFloor(camera, state.fighters[side].x / SUBPIXELS, 1)[0], FEET - STANDING_HEIGHT]);
}
