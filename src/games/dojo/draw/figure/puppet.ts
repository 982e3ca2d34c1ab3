import { type Action, type DojoFighter, SUBPIXELS } from '../../state';
import { animate, blendFrames } from '../animation/animate';
import { easeOut, mixPoints, type Point, progress } from '../geometry';
import type { Character } from './character';
import type { Figure } from './figure';
import { mixPoses, type Pose } from './pose';
import { buildSkeleton } from './skeleton';
import { type Strand, settledStrand, swing } from './streamers';

/** A longer jump in time, or a faster one in place, is a seek or a new round. */
const MAX_SKIPPED_FRAMES = 8;
const MAX_SPEED = 32;

/** What a puppet keeps from its last picture. It only smooths: any state can be drawn without it. */
interface Memory {
  frame: number;
  position: Point;
  action: Action;
  pose: Pose;
  /** The pose in which the previous action was left. */
  leftPose: Pose | null;
  strands: Strand[];
}

/** In pixels, with y up. */
export function positionOf({ x, y }: { x: number; y: number }): Point {
  return [x / SUBPIXELS, y / SUBPIXELS];
}

/** Turns a fighter's state into a figure, easing from one action into the next and swinging hair and cloth. */
export class Puppet {
  private memory: Memory | null = null;

  constructor(private readonly character: Character) {}

  forget(): void {
    this.memory = null;
  }

  perform(fighter: DojoFighter, frame: number): Figure {
    const { character } = this;
    const position = positionOf(fighter);
    const memory = this.recall(frame, position);
    const leftPose = memory && (memory.action === fighter.action ? memory.leftPose : memory.pose);
    const blend = easeOut(progress(fighter.actionFrame + 1, 0, blendFrames(fighter) + 1));
    const target = animate(fighter, frame);
    const pose = leftPose && blend < 1 ? mixPoses(leftPose, target, blend) : target;
    const skeleton = buildSkeleton(pose, character, position[1]);

    const facing = fighter.facing * skeleton.mirror;
    const strands = character.streamers.map((streamer, index) => {
      const [x, y] = streamer.anchor(skeleton);
      const anchor: Point = [position[0] + x * facing, position[1] + y];
      let strand = memory?.strands[index];
      if (!memory || !strand)
        return settledStrand(streamer, anchor, positionOf({ x: fighter.vx, y: fighter.vy }), facing, frame);
      const start = strand.knots[0] ?? anchor;
      for (let time = memory.frame + 1; time <= frame; time++) {
        strand = swing(strand, streamer, mixPoints(start, anchor, progress(time, memory.frame, frame)), facing, time);
      }
      return strand;
    });

    this.memory = { frame, position, action: fighter.action, pose, leftPose, strands };
    const toFigure = ([x, y]: Point): Point => [(x - position[0]) * facing, y - position[1]];
    return { character, pose, skeleton, strands: strands.map(({ knots }) => knots.map(toFigure)) };
  }

  private recall(frame: number, [x, y]: Point): Memory | null {
    const { memory } = this;
    if (!memory || frame < memory.frame || frame > memory.frame + MAX_SKIPPED_FRAMES) return null;
    return Math.hypot(x - memory.position[0], y - memory.position[1]) > MAX_SPEED * (frame - memory.frame)
      ? null
      : memory;
  }
}
