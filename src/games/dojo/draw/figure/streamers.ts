import { mixPoints, type Point, sampleCurve, times } from '../geometry';
import type { Pen } from '../pen';
import { band, type Material, solidLoop } from '../shapes';
import type { Skeleton } from './skeleton';

/** Hair or cloth that hangs from the body and trails behind its movement. */
export interface Streamer {
  anchor(skeleton: Skeleton): Point;
  /** The way that it leaves the body, with x forward and y up. */
  sprout: Point;
  length: number;
  halfWidths: readonly number[];
  material: Material;
  /** 0 hangs straight, and 1 flies in the breeze. */
  lightness: number;
  inFront?: true;
}

/** A streamer's knots on the stage, now and a frame ago. */
export interface Strand {
  knots: readonly Point[];
  before: readonly Point[];
}

const LINKS = 6;
const GRAVITY = 0.3;
const DAMPING = 0.8;
const FLOOR = 1;
const SETTLING_FRAMES = 30;

/** One frame of Verlet integration. The breeze always blows from the front, which flatters both fighters. */
export function swing(strand: Strand, streamer: Streamer, anchor: Point, facing: number, time: number): Strand {
  const link = streamer.length / LINKS;
  // A fall would stand hair on end, so it is swept back as well.
  const fall = Math.max(0, (strand.knots[0]?.[1] ?? 0) - anchor[1]);
  let parent = anchor;
  const knots = strand.knots.map((knot, index): Point => {
    if (index === 0) return anchor;
    const [x, y] = mixPoints(strand.before[index] ?? knot, knot, 1 + DAMPING);
    const ripple = Math.sin(time * 0.13 - index * 0.95 + streamer.length);
    const breeze = streamer.lightness * (0.3 + 0.1 * Math.sin(time * 0.037)) + fall * 0.22;
    const stiffness = 2.4 / index ** 3;
    const pulled: Point = [
      x + facing * (streamer.sprout[0] * stiffness - breeze + ripple * 0.04),
      Math.max(FLOOR, y + streamer.sprout[1] * stiffness - GRAVITY + ripple * streamer.lightness * 0.3),
    ];
    parent = mixPoints(parent, pulled, link / (Math.hypot(pulled[0] - parent[0], pulled[1] - parent[1]) || 1));
    return parent;
  });
  // Forgetting part of each knot's travel stops the chain from cracking like a whip.
  return { knots, before: strand.knots.map((knot, index) => mixPoints(knot, knots[index] ?? knot, 0.15)) };
}

/** With no past to go by, assume that the body has long been drifting at half its present speed. */
export function settledStrand(streamer: Streamer, anchor: Point, speed: Point, facing: number, time: number): Strand {
  const anchorAt = (ago: number): Point => [anchor[0] - (speed[0] * ago) / 2, anchor[1] - (speed[1] * ago) / 2];
  const [x, y] = anchorAt(SETTLING_FRAMES);
  const drop = (streamer.length / LINKS) * Math.SQRT1_2;
  const knots = times(LINKS + 1, (knot): Point => [x - facing * knot * drop, y - knot * drop]);
  let strand: Strand = { knots, before: knots };
  for (let ago = SETTLING_FRAMES; ago >= 0; ago--) strand = swing(strand, streamer, anchorAt(ago), facing, time - ago);
  return strand;
}

export function drawStreamer(pen: Pen, { halfWidths, material }: Streamer, knots: readonly Point[]): void {
  const outline = band(knots, (share) => sampleCurve(halfWidths, share));
  solidLoop(pen, outline, material, Math.max(...halfWidths) * 0.55);
}
