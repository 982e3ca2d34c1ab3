import { mix, mixPoints, type Point } from '../geometry';

export type Expression = 'focus' | 'shout' | 'grit' | 'hurt' | 'out' | 'dazed' | 'glad';
export type Grip = 'fist' | 'palm' | 'open';

/** Where the wrist is. `bend` is 1 for an elbow that hangs, -1 for one that is raised, and between to foreshorten. */
export type Arm = readonly [x: number, y: number, bend?: number];
/** Where the ankle is. `toe` turns the foot up from flat, in degrees. `bend` is 1 for a knee that points forward. */
export type Leg = readonly [x: number, y: number, toe?: number, bend?: number];

/** Pixels from the point between the feet, with x forward and y up. The lead limbs are the far ones. */
export interface Pose {
  hip: Point;
  /** Degrees forward: of the pelvis, of the chest on top of that, and of the head by itself. */
  spine: readonly [lean: number, curl: number, nod: number];
  /** Degrees: 0 faces the viewer, 90 the opponent, and more shows the back. */
  twist: readonly [chest: number, hips: number];
  leadArm: Arm;
  rearArm: Arm;
  leadLeg: Leg;
  rearLeg: Leg;
  /** Degrees that the whole body tumbles forward about the hip. */
  roll: number;
  /** Degrees that the whole body turns about its upright axis. */
  spin: number;
  face: Expression;
  grips: readonly [lead: Grip, rear: Grip];
}

function mixArms(from: Arm, to: Arm, share: number): Arm {
  return [mix(from[0], to[0], share), mix(from[1], to[1], share), mix(from[2] ?? 1, to[2] ?? 1, share)];
}

function mixLegs(from: Leg, to: Leg, share: number): Leg {
  return [
    mix(from[0], to[0], share),
    mix(from[1], to[1], share),
    mix(from[2] ?? 0, to[2] ?? 0, share),
    mix(from[3] ?? 1, to[3] ?? 1, share),
  ];
}

/** Turns by the shorter way round. */
function mixTurns(from: number, to: number, share: number): number {
  return mix(from + Math.round((to - from) / 360) * 360, to, share);
}

export function mixPoses(from: Pose, to: Pose, share: number): Pose {
  const { face, grips } = share < 0.5 ? from : to;
  const spine = (part: 0 | 1 | 2): number => mix(from.spine[part], to.spine[part], share);
  return {
    hip: mixPoints(from.hip, to.hip, share),
    spine: [spine(0), spine(1), spine(2)],
    twist: mixPoints(from.twist, to.twist, share),
    leadArm: mixArms(from.leadArm, to.leadArm, share),
    rearArm: mixArms(from.rearArm, to.rearArm, share),
    leadLeg: mixLegs(from.leadLeg, to.leadLeg, share),
    rearLeg: mixLegs(from.rearLeg, to.rearLeg, share),
    roll: mixTurns(from.roll, to.roll, share),
    spin: mixTurns(from.spin, to.spin, share),
    face,
    grips,
  };
}

/** Moves the trunk and hands, and leaves the feet planted. */
export function sway(pose: Pose, body: Point, hands: Point = body): Pose {
  const carry = ([x, y, bend]: Arm): Arm => [x + hands[0], y + hands[1], bend ?? 1];
  const hip: Point = [pose.hip[0] + body[0], pose.hip[1] + body[1]];
  return { ...pose, hip, leadArm: carry(pose.leadArm), rearArm: carry(pose.rearArm) };
}
