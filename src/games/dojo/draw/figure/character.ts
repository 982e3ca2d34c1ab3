import { angleBetween, clamp, DEGREE, type Place, placeAt, sampleCurve } from '../geometry';
import type { Pen } from '../pen';
import { lines, type Material, solid } from '../shapes';
import type { Expression, Grip } from './pose';
import type { Build, LegBones, Limb, Skeleton } from './skeleton';
import type { Streamer } from './streamers';

/** Everything that makes one fighter look unlike the other. Both share the skeleton and its animations. */
export interface Character extends Build {
  streamers: readonly Streamer[];
  arm(pen: Pen, limb: Limb, grip: Grip): void;
  leg(pen: Pen, bones: LegBones): void;
  pelvis(pen: Pen, skeleton: Skeleton): void;
  torso(pen: Pen, skeleton: Skeleton): void;
  head(pen: Pen, place: Place, face: Expression): void;
}

const TORSO_HEIGHT = 35;

/**
 * Wraps a drawing round the torso, whose half-widths are given from hip to neck. u is in degrees from the breastbone,
 * so that a lapel slides out of sight, and the back comes into it, as the chest twists.
 */
export function aroundTorso({ trunk, chestTwist }: Skeleton, halfWidths: readonly number[], twisted = true): Place {
  const slimming = 1 - 0.14 * Math.sin(chestTwist) ** 2;
  return (u, v) => {
    const angle = clamp(u * DEGREE + (twisted ? chestTwist : 0), -Math.PI / 2, Math.PI / 2);
    return trunk(Math.sin(angle) * sampleCurve(halfWidths, v / TORSO_HEIGHT) * slimming, v);
  };
}

export const TORSO_OUTLINE =
  '-90,3! -90,10 -90,15 -90,20 -90,25 -90,30 -90,34 0,36 90,34 90,30 90,25 90,20 90,15 90,10 90,3!';

const HANDS: Readonly<Record<Grip, { outline: string; creases: string }>> = {
  fist: {
    outline: '-1,2.8 1.5,4.4 5.5,4.9 8.8,4 9.2,-1 8.2,-4.2 3,-4.4 -1,-2.8',
    creases: '6,1.9 8.7,1.9 | 6,-0.2 8.9,-0.2 | 6,-2.2 8.4,-2.2 | 2,1.4 5,0.8 5,-3.4',
  },
  palm: {
    outline:
      '-1,2.8 0.6,3.6! 0.8,9.8 3,10 3.4,11.8 5.8,11.6 6,10.6 8.4,10 7,3.4 7,1.4! 10.6,2.4 11.4,-0.2 6,-4.4 -1,-2.8',
    creases: '2.8,5 3.1,10 | 4.9,4.8 5.8,10.4 | 3.4,-1.6 4.6,0.8 7,1.4',
  },
  open: {
    outline: '-1,2.6 2,3.6 4.5,6.8 6.6,6 5.6,3! 11,3 12.6,1 11.6,-2.4 6,-3.8 -1,-2.6',
    creases: '7.4,1 11.8,0.9 | 7.4,-1.1 11.4,-1.1',
  },
};

export function drawHand(pen: Pen, { joint, end }: Limb, grip: Grip, material: Material, scale: number): void {
  const place = placeAt(end, angleBetween(joint, end), scale);
  solid(pen, place, HANDS[grip].outline, material, 1.6);
  lines(pen, place, HANDS[grip].creases, 0.5, '#170c22aa');
}
