import type { Pair } from '../../../../shared/game';
import type { Point } from '../geometry';
import type { Pen } from '../pen';
import { BRASA } from './brasa';
import type { Character } from './character';
import { NEVE } from './neve';
import type { Pose } from './pose';
import { buildSkeleton, type Skeleton } from './skeleton';
import { drawStreamer, settledStrand } from './streamers';

export const CHARACTERS: Pair<Character> = [BRASA, NEVE];

/** A fighter ready to draw, in their own coordinates. */
export interface Figure {
  character: Character;
  pose: Pose;
  skeleton: Skeleton;
  /** The knots of each of the character's streamers. */
  strands: readonly (readonly Point[])[];
}

/** A character who holds a pose and faces right. */
export function stillFigure(character: Character, pose: Pose): Figure {
  const skeleton = buildSkeleton(pose, character);
  const strands = character.streamers.map((each) => settledStrand(each, each.anchor(skeleton), [0, 0], 1, 0).knots);
  return { character, pose, skeleton, strands };
}

export function drawFigure(pen: Pen, { character, pose, skeleton, strands }: Figure): void {
  const streamers = (inFront: boolean): void => {
    for (const [index, streamer] of character.streamers.entries()) {
      if (Boolean(streamer.inFront) === inFront) drawStreamer(pen, streamer, strands[index] ?? []);
    }
  };
  streamers(false);
  character.arm(pen, skeleton.leadArm, pose.grips[0]);
  character.leg(pen, skeleton.leadLeg);
  character.pelvis(pen, skeleton);
  character.leg(pen, skeleton.rearLeg);
  streamers(true);
  character.torso(pen, skeleton);
  character.head(pen, skeleton.head, pose.face);
  character.arm(pen, skeleton.rearArm, pose.grips[1]);
}
