import { DEGREE, easeInOut, mixPoints, type Place, type Point, placeAt, progress } from '../geometry';
import type { Arm, Leg, Pose } from './pose';

const ARM_BONE = 17.5;
const LEG_BONE = 25;
/** A striking limb is drawn a little longer than life, as an animator would. */
const MAX_STRETCH = 1.14;
const WAIST = 12;
const KNEE_RADIUS = 6;

export interface Build {
  /** From the spine to a shoulder joint. */
  shoulders: number;
  headScale: number;
}

export interface Limb {
  root: Point;
  joint: Point;
  end: Point;
}

export interface LegBones extends Limb {
  foot: Place;
}

export interface Skeleton {
  /** u is forward of the spine, and v is up it from the hip. */
  trunk: Place;
  head: Place;
  /** In radians. */
  chestTwist: number;
  leadArm: Limb;
  rearArm: Limb;
  leadLeg: LegBones;
  rearLeg: LegBones;
  /** -1 while a spin has turned the body away. */
  mirror: 1 | -1;
}

/** Two equal bones from a root towards a target. A positive bend puts the joint on the left of that line. */
function reach(root: Point, target: Point, bone: number, bend: number): Limb {
  const distance = Math.hypot(target[0] - root[0], target[1] - root[1]) || 1;
  const end = mixPoints(root, target, Math.min(1, (2 * bone * MAX_STRETCH) / distance));
  const bulge = (Math.sqrt(Math.max(0, bone ** 2 - (distance / 2) ** 2)) * bend) / distance;
  const [x, y] = mixPoints(root, end, 0.5);
  return { root, joint: [x - (target[1] - root[1]) * bulge, y + (target[0] - root[0]) * bulge], end };
}

export function buildSkeleton(pose: Pose, build: Build, altitude = 0): Skeleton {
  const turned = Math.cos(pose.spin * DEGREE);
  const breadth = Math.max(0.3, Math.abs(turned));
  const roll = -pose.roll * DEGREE;
  const hip: Point = [pose.hip[0] * breadth, pose.hip[1]];
  const rolled = placeAt(hip, roll);
  const target = (x: number, y: number): Point => rolled(x * breadth - hip[0], y - hip[1]);

  const [lean, curl, nod] = pose.spine;
  const pelvis = placeAt(hip, roll - lean * breadth * DEGREE);
  const chest = placeAt(pelvis(0, WAIST), roll - (lean + curl) * breadth * DEGREE);
  const trunk: Place = (u, v) => mixPoints(pelvis(u, v), chest(u, v - WAIST), easeInOut(progress(v, 4, 20)));
  const neck = placeAt(trunk(1, 34), roll - nod * DEGREE, build.headScale);

  const chestTwist = pose.twist[0] * DEGREE;
  const shoulder = Math.cos(chestTwist) * build.shoulders;
  const haunch = Math.cos(pose.twist[1] * DEGREE) * 5;
  const arm = (side: number, [x, y, bend = 1]: Arm): Limb =>
    reach(trunk(side * shoulder, 27), target(x, y), ARM_BONE, -bend);
  const leg = (side: number, [x, y, toe = 0, bend = 1]: Leg): LegBones => {
    const limb = reach(trunk(side * haunch, 0), target(x, y), LEG_BONE, bend * breadth ** 8);
    // A knee that would sink into the floor rests on it.
    const joint: Point = [limb.joint[0], Math.max(limb.joint[1], KNEE_RADIUS - altitude)];
    return { ...limb, joint, foot: placeAt(limb.end, roll + toe * DEGREE) };
  };

  return {
    trunk,
    head: (u, v) => neck(u + 1.5, v + 7),
    chestTwist,
    leadArm: arm(1, pose.leadArm),
    rearArm: arm(-1, pose.rearArm),
    leadLeg: leg(1, pose.leadLeg),
    rearLeg: leg(-1, pose.rearLeg),
    mirror: turned < 0 ? -1 : 1,
  };
}
