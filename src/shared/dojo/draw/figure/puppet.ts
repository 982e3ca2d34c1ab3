import { type Action, type DojoFighter, type DojoState, SUBPIXELS } from '../../state';
import { animate, blendFrames } from '../animation/animate';
import { easeOut, mixPoints, type Point, progress } from '../geometry';
import type { Character } from './character';
import type { Figure } from './figure';
import { mixPoses, type Pose } from './pose';
import { buildSkeleton } from './skeleton';
import { bunchedStrand, type Strand, swing } from './streamers';

/** A longer jump in time or place than these is a seek, or a new round. */
const MAX_SKIPPED_FRAMES = 8;
const MAX_TRAVEL = 64;
const SETTLING_FRAMES = 40;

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

  perform(fighter: DojoFighter, state: DojoState): Figure {
    const { character } = this;
    const position = positionOf(fighter);
    const memory = this.recall(state.frame, position);
    const leftPose = memory && (memory.action === fighter.action ? memory.leftPose : memory.pose);
    const blend = easeOut(progress(fighter.actionFrame + 1, 0, blendFrames(fighter) + 1));
    const target = animate(fighter, state.frame);
    const pose = leftPose && blend < 1 ? mixPoses(leftPose, target, blend) : target;
    const skeleton = buildSkeleton(pose, character);

    const facing = fighter.facing * skeleton.mirror;
    const steps = memory ? state.frame - memory.frame : SETTLING_FRAMES;
    const strands = character.streamers.map((streamer, index) => {
      const [x, y] = streamer.anchor(skeleton);
      const anchor: Point = [position[0] + x * facing, position[1] + y];
      // With no past to go by, assume that the fighter has long been drifting the way they move now.
      const drift = SETTLING_FRAMES / SUBPIXELS / 2;
      let strand =
        memory?.strands[index] ?? bunchedStrand([anchor[0] - fighter.vx * drift, anchor[1] - fighter.vy * drift]);
      const start = strand.knots[0] ?? anchor;
      for (let step = 1; step <= steps; step++) {
        strand = swing(strand, streamer, mixPoints(start, anchor, step / steps), facing, state.frame - steps + step);
      }
      return strand;
    });

    this.memory = { frame: state.frame, position, action: fighter.action, pose, leftPose, strands };
    const toFigure = ([x, y]: Point): Point => [(x - position[0]) * facing, y - position[1]];
    return { character, pose, skeleton, strands: strands.map(({ knots }) => knots.map(toFigure)) };
  }

  private recall(frame: number, [x, y]: Point): Memory | null {
    const { memory } = this;
    if (!memory || frame < memory.frame || frame > memory.frame + MAX_SKIPPED_FRAMES) return null;
    return Math.hypot(x - memory.position[0], y - memory.position[1]) > MAX_TRAVEL ? null : memory;
  }
}
