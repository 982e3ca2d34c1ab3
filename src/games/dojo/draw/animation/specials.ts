import type { Action, DojoFighter } from '../../state';
import { mixPoses, type Pose } from '../figure/pose';
import { easeIn, easeOut, progress, TURN } from '../geometry';
import { KICK_CHAMBERS, ROUNDHOUSE, SIDE_KICK } from './normals';
import { FALLING, from, SQUAT, STANCE, standing, TUCK } from './stances';
import { type Animation, beatOf, overBeats, poseAt, strike } from './timeline';

const GATHER = standing({
  hip: [-9, 40],
  spine: [-2, 0, 8],
  twist: [-5, 15],
  leadArm: [-10, 58],
  rearArm: [-24, 50, 0.7],
  grips: ['open', 'open'],
  face: 'grit',
});

const PALM_THRUST = standing({
  hip: [4, 38],
  spine: [18, 4, 2],
  twist: [140, 70],
  leadArm: [-16, 62, -0.6],
  rearArm: [57, 62],
  leadLeg: [28, 4],
  rearLeg: [-33, 5, -15, 0.6],
  grips: ['open', 'palm'],
  face: 'shout',
});

const DOUBLE_THRUST = from(PALM_THRUST, {
  hip: [3, 34],
  spine: [26, 4, 0],
  twist: [90, 60],
  leadArm: [56, 68],
  rearArm: [54, 50],
  leadLeg: [32, 4],
  rearLeg: [-38, 5, -15, 0.6],
  grips: ['palm', 'palm'],
});

const COIL = from(SQUAT, { hip: [2, 27], spine: [28, 14, 0], twist: [10, 30], rearArm: [2, 30], face: 'grit' });

const UPPERCUT_LAUNCH = standing({
  hip: [10, 44],
  spine: [12, 0, -12],
  twist: [125, 90],
  leadArm: [2, 56, -0.5],
  rearArm: [42, 82],
  leadLeg: [22, 6, -20],
  rearLeg: [-14, 8, -50],
  face: 'shout',
});

const UPPERCUT = standing({
  hip: [4, 53],
  spine: [2, -8, -24],
  twist: [150, 100],
  leadArm: [-14, 58, -0.7],
  rearArm: [24, 116],
  leadLeg: [0, 4, -70],
  rearLeg: [16, 32, -60],
  face: 'shout',
});

const SOARING = from(UPPERCUT, {
  spine: [8, -10, -30],
  leadArm: [-32, 66],
  rearLeg: [-12, 14, -85],
  leadLeg: [6, 3, -75],
});
const SPIRAL = from(SOARING, {
  hip: [0, 53],
  spine: [0, -4, -30],
  leadArm: [8, 70],
  rearArm: [13, 120],
  rearLeg: [-3, 5, -80],
});

const WHIRL = standing({
  hip: [2, 52],
  spine: [-12, 6, 2],
  twist: [20, 10],
  leadArm: [14, 74],
  rearArm: [-44, 70],
  leadLeg: [62, 58, 20],
  rearLeg: [-4, 22, -70],
  face: 'shout',
});

const GRAB = standing({
  hip: [9, 42],
  spine: [20, 8, 4],
  twist: [80, 50],
  leadArm: [54, 83],
  rearArm: [54, 50],
  leadLeg: [26, 4],
  grips: ['open', 'open'],
  face: 'grit',
});

const HEAVE = from(GRAB, {
  hip: [-2, 38],
  spine: [-10, -8, -16],
  leadArm: [24, 98],
  rearArm: [26, 84],
  grips: ['fist', 'fist'],
});

const HURL = from(GRAB, {
  hip: [12, 37],
  spine: [34, 14, 10],
  twist: [130, 90],
  leadArm: [68, 62],
  rearArm: [64, 38],
  rearLeg: [-24, 8, -45],
  face: 'shout',
});

/** Which of an attack's strikes is being made, and how far it has come, as 2.5 for halfway through the third. */
export function strikeCount(fighter: DojoFighter): number {
  return progress(beatOf(fighter), 1, 2) * Math.max(1, fighter.strikes);
}

/** Dwells on the two side views of a spin, which read best, and hurries between them. */
function snapped(turns: number): number {
  return turns - Math.sin(turns * 2 * TURN) / (2 * TURN);
}

/** The fall follows the body's speed, because how long it lasts depends on the height reached. */
function risingBlow(peak: Pose, turns: number): Animation {
  return (fighter) => {
    const beat = beatOf(fighter);
    if (beat >= 2 && fighter.y === 0)
      return poseAt(beat, [
        [2.8, SQUAT],
        [3, STANCE],
      ]);
    const pose = poseAt(beat, [
      [0, SQUAT],
      [0.6, COIL, easeOut],
      [1, UPPERCUT_LAUNCH, easeIn],
      [1.25, peak, easeOut],
    ]);
    const spinning = { ...pose, spin: snapped(turns * progress(beat, 1.1, 2)) * 360 };
    return beat < 2 ? spinning : mixPoses(peak, FALLING, progress(-fighter.vy, -10, 70));
  };
}

function projectile(thrust: Pose): Animation {
  const settled = { ...mixPoses(thrust, STANCE, 0.12), face: 'grit' } as const;
  return overBeats(
    [0, mixPoses(STANCE, GATHER, 0.3)],
    [0.65, GATHER, easeOut],
    [1, thrust, easeIn],
    [2.6, settled],
    [3, STANCE],
  );
}

/** Plays `during` through the active frames, between a wind-up and a return to the stance. */
function flurry(windUp: Pose, during: (count: number, fighter: DojoFighter) => Pose): Animation {
  return (fighter) => {
    const beat = beatOf(fighter);
    const pose = during(strikeCount(fighter), fighter);
    const landing = fighter.y > 0 ? FALLING : SQUAT;
    return poseAt(beat, [
      [0.6, windUp],
      [1, pose, easeIn],
      [2, pose],
      [2.5, landing],
      [3, STANCE],
    ]);
  };
}

const HIGH_KICK = from(ROUNDHOUSE, {
  hip: [14, 55],
  leadArm: [4, 84],
  rearArm: [-24, 52, -0.6],
  leadLeg: [8, 5, -12],
  rearLeg: [56, 94, 40],
});

export const SPECIALS = {
  throw: strike(STANCE, standing({ leadArm: [26, 78], rearArm: [12, 62], grips: ['open', 'open'] }), GRAB),
  throwing: overBeats([0, GRAB], [0.75, HEAVE], [1, HURL, easeIn], [2.5, mixPoses(HURL, STANCE, 0.2)], [3, STANCE]),
  fireball: projectile(PALM_THRUST),
  'mega-fireball': projectile(DOUBLE_THRUST),
  uppercut: risingBlow(UPPERCUT, 0),
  'super-uppercut': risingBlow(SOARING, 0),
  'uppercut-spiral': risingBlow(SPIRAL, 4),
  hurricane: flurry(from(TUCK, { twist: [110, 90], face: 'grit' }), (count, { strikes }) => ({
    ...WHIRL,
    spin: snapped(count * (strikes > 1 ? 1 : 2)) * 360,
  })),
  'uppercut-rush': flurry(COIL, (count) =>
    poseAt(count % 1, [
      [0, UPPERCUT_LAUNCH],
      [0.35, UPPERCUT, easeOut],
      [0.8, COIL],
      [1, UPPERCUT_LAUNCH, easeIn],
    ]),
  ),
  'kick-rush': flurry(KICK_CHAMBERS.rear, (count) =>
    poseAt(count % 2, [
      [0.25, HIGH_KICK],
      [0.7, KICK_CHAMBERS.lead],
      [1, SIDE_KICK, easeIn],
      [1.25, SIDE_KICK],
      [1.7, KICK_CHAMBERS.rear],
      [2, HIGH_KICK, easeIn],
    ]),
  ),
} satisfies Partial<Record<Action, Animation>>;
