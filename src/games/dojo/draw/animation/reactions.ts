import type { Action } from '../../state';
import { mixPoses, type Pose, sway } from '../figure/pose';
import { easeIn, easeOut, mix, progress } from '../geometry';
import { CROUCH, from, SQUAT, STANCE, standing } from './stances';
import { type Animation, overLength, poseAt, shareOf } from './timeline';

const GUARD = standing({
  hip: [-6, 43],
  spine: [0, 16, 22],
  twist: [70, 40],
  leadArm: [24, 84],
  rearArm: [22, 76],
  face: 'grit',
});

const LOW_GUARD = from(CROUCH, {
  hip: [-9, 18],
  spine: [10, 20, 24],
  twist: [70, 40],
  leadArm: [28, 53],
  rearArm: [25, 43],
  face: 'grit',
});

const PARRY = standing({
  hip: [3, 42],
  spine: [6, 0, 2],
  twist: [8, 20],
  leadArm: [46, 72],
  rearArm: [-6, 54, 0.8],
  leadLeg: [23, 4],
  grips: ['palm', 'open'],
});

const LOW_PARRY = from(CROUCH, {
  hip: [-3, 22],
  twist: [10, 20],
  leadArm: [44, 28],
  rearArm: [-16, 48, -0.6],
  grips: ['palm', 'open'],
});

const REEL = standing({
  hip: [-3, 46],
  spine: [-14, -20, -42],
  twist: [20, 30],
  leadArm: [18, 66],
  rearArm: [-28, 50],
  leadLeg: [19, 7, 22],
  grips: ['open', 'open'],
  face: 'hurt',
});

const LOW_REEL = from(CROUCH, {
  hip: [-10, 18],
  spine: [-8, -14, -34],
  leadArm: [14, 38],
  rearArm: [-30, 18],
  grips: ['open', 'open'],
  face: 'hurt',
});

const SEIZED = from(REEL, {
  hip: [0, 49],
  spine: [18, 20, -12],
  twist: [60, 50],
  leadArm: [30, 56],
  rearArm: [2, 46],
  leadLeg: [6, 7, -40],
  rearLeg: [-16, 8, -55],
});

const SHOVE = standing({
  hip: [-8, 44],
  spine: [-10, 2, 0],
  twist: [70, 40],
  leadArm: [22, 84],
  rearArm: [22, 66],
  grips: ['palm', 'palm'],
  face: 'shout',
});

const FLUNG = from(REEL, {
  hip: [0, 40],
  spine: [-6, -18, -40],
  leadArm: [26, 76],
  rearArm: [12, 58],
  leadLeg: [12, -2, -40],
  rearLeg: [-12, 2, -60],
});

const HOISTED = from(SEIZED, {
  hip: [-4, 68],
  spine: [10, 8, -30],
  leadArm: [18, 92],
  rearArm: [-22, 70],
  leadLeg: [6, 30, -50],
  rearLeg: [-12, 22, -70],
  roll: 16,
});

/** Posed upright, and rolled on to the back. */
const LYING = from(FLUNG, {
  hip: [4, 9],
  spine: [0, 0, 6],
  twist: [55, 60],
  leadArm: [12, 14],
  rearArm: [0, 6, 0.3],
  leadLeg: [0, -28, -70],
  rearLeg: [0, -40, -25],
  roll: -90,
  face: 'grit',
});

const SPRAWLED = from(LYING, {
  spine: [0, -2, -14],
  leadArm: [2, 70],
  rearArm: [-1, 14, 0.3],
  leadLeg: [1, -38, -50],
  face: 'out',
});

const SLAMMED = from(LYING, {
  spine: [6, 14, 24],
  leadArm: [32, 44],
  rearArm: [22, 22],
  leadLeg: [34, -22],
  rearLeg: [24, -32],
  face: 'hurt',
});

const SITTING_UP = from(CROUCH, {
  hip: [-4, 10],
  spine: [-22, 26, 14],
  leadArm: [18, 30],
  rearArm: [-26, 6],
  leadLeg: [24, 4],
  rearLeg: [12, 4],
  grips: ['fist', 'palm'],
  face: 'grit',
});

const GROGGY = standing({
  hip: [-2, 45],
  spine: [4, 18, 20],
  leadArm: [20, 40],
  rearArm: [-6, 38],
  leadLeg: [14, 4],
  rearLeg: [-16, 4],
  grips: ['open', 'open'],
  face: 'dazed',
});

/** A block that is struck has a length, and rocks back. One that is only held has none. */
function block(guard: Pose): Animation {
  return (fighter) => (fighter.recovery > 0 ? sway(guard, [-4 * (1 - easeOut(shareOf(fighter))), 0]) : guard);
}

function flinch(reel: Pose, rest: Pose): Animation {
  return overLength([0, mixPoses(rest, reel, 0.85)], [0.25, reel, easeOut], [1, rest]);
}

function fall(rest: Pose): Animation {
  return ({ actionFrame }) =>
    poseAt(actionFrame, [
      [0, SLAMMED],
      [5, { ...SLAMMED, hip: [4, 14] }, easeOut],
      [13, rest, easeIn],
    ]);
}

export const REACTIONS = {
  'block-high': block(GUARD),
  'block-low': block(LOW_GUARD),
  'parry-high': overLength([0.5, PARRY], [1, mixPoses(PARRY, STANCE, 0.6)]),
  'parry-low': overLength([0.5, LOW_PARRY], [1, mixPoses(LOW_PARRY, CROUCH, 0.6)]),
  'hit-high': flinch(REEL, STANCE),
  'hit-low': flinch(LOW_REEL, CROUCH),
  thrown: overLength([0, SEIZED], [0.65, HOISTED], [1, { ...FLUNG, hip: [0, 52] }, easeIn]),
  'throw-escape': overLength([0.4, SHOVE], [1, STANCE]),
  launched: ({ actionFrame, vy, y }) => {
    const tipped = easeOut(progress(actionFrame, -2, 26));
    // The hip sinks as the floor nears, so that the back lands and not the feet.
    const sinking = vy < 0 ? 1 - progress(y, 0, 640) : 0;
    return mixPoses({ ...FLUNG, roll: mix(-8, -72, tipped) }, SLAMMED, sinking);
  },
  knockdown: fall(LYING),
  ko: fall(SPRAWLED),
  'wake-up': overLength([0, LYING], [0.35, SITTING_UP], [0.7, SQUAT], [1, STANCE]),
  dizzy: (_, time) => {
    const lurch = Math.sin(time / 11);
    const swaying = sway(GROGGY, [lurch * 4, Math.cos(time / 5.5)], [Math.sin(time / 11 - 1) * 7, 0]);
    return { ...swaying, spine: [4 + lurch * 8, 14, 12 + Math.sin(time / 11 - 1) * 20] };
  },
} satisfies Partial<Record<Action, Animation>>;
