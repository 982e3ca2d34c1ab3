import type { Action } from '../../state';
import { type Leg, mixPoses, type Pose, sway } from '../figure/pose';
import { easeInOut, easeOut, progress, TURN } from '../geometry';
import { CROUCH, FALLING, from, RISING, SQUAT, STANCE, standing, TUCK } from './stances';
import { type Animation, overLength, poseAt } from './timeline';

const BREATH_FRAMES = 56;
const STRIDE_FRAMES = 22;
/** About the speed of take-off, in subpixels a frame. */
const JUMP_SPEED = 160;

/** The hands lag behind the chest, which is what makes a bounce look heavy. */
function breathing(pose: Pose, time: number, depth = 1): Pose {
  const phase = (time / BREATH_FRAMES) * TURN;
  const body = [Math.sin(phase / 2) * depth, Math.sin(phase) * 1.6 * depth] as const;
  return sway(pose, body, [body[0] + Math.cos(phase) * 0.7 * depth, Math.sin(phase - 0.7) * 2.1 * depth]);
}

function walk(base: Pose, direction: number): Animation {
  return ({ actionFrame }) => {
    const phase = (actionFrame / STRIDE_FRAMES) * TURN;
    const step = (centre: number, at: number, bend: number): Leg => {
      const lift = Math.max(0, Math.sin(at));
      return [centre - Math.cos(at) * 11 * direction, 4 + lift * 6, -lift * 22, bend];
    };
    const body = sway(base, [0, 1.5 - Math.cos(phase * 2) * 0.6 + Math.cos(phase) * direction * 1.4]);
    return { ...body, leadLeg: step(14, phase, 1), rearLeg: step(-16, phase + Math.PI, 0.8) };
  };
}

const LUNGE = standing({
  hip: [4, 37],
  spine: [34, 8, 6],
  leadArm: [38, 58],
  rearArm: [-14, 50],
  leadLeg: [24, 9, 5],
  rearLeg: [-36, 14, -70],
  face: 'grit',
});

const HOP_BACK = standing({
  hip: [-8, 48],
  spine: [-6, 16, 10],
  leadArm: [18, 76],
  rearArm: [4, 70],
  leadLeg: [28, 11, -15],
  rearLeg: [-14, 14, -35],
});

const SALUTE = standing({
  hip: [0, 53],
  spine: [0, 0, 0],
  twist: [45, 45],
  leadArm: [20, 74],
  rearArm: [9, 74],
  leadLeg: [7, 4],
  rearLeg: [-8, 4],
  grips: ['open', 'fist'],
});

const BOW = from(SALUTE, { hip: [-3, 52], spine: [14, 14, 30], leadArm: [27, 66], rearArm: [16, 63] });

const TRIUMPH = standing({
  hip: [0, 51],
  spine: [-2, -5, -10],
  twist: [14, 20],
  leadArm: [19, 116],
  rearArm: [-13, 58, 0.9],
  leadLeg: [15, 4],
  rearLeg: [-16, 4, 0, 0.2],
  face: 'glad',
});

const SLUMP = standing({
  hip: [-4, 24],
  spine: [14, 26, 48],
  twist: [55, 50],
  leadArm: [22, 30],
  rearArm: [8, 12],
  leadLeg: [20, 4],
  rearLeg: [-28, 7, -130],
  grips: ['open', 'fist'],
  face: 'out',
});

export const MOVEMENT = {
  intro: ({ actionFrame }, time) =>
    poseAt(actionFrame, [
      [2, SALUTE],
      [16, BOW],
      [24, BOW],
      [36, SALUTE],
      [50, breathing(STANCE, time)],
    ]),
  idle: (_, time) => breathing(STANCE, time),
  'walk-forward': walk(standing({ hip: [0, 45], spine: [11, 6, 4], leadArm: [33, 72], rearArm: [12, 66] }), 1),
  'walk-back': walk(standing({ hip: [-3, 45], spine: [-1, 6, 6], leadArm: [23, 76], rearArm: [5, 70] }), -1),
  crouch: (_, time) => breathing(CROUCH, time, 0.45),
  'jump-start': overLength([0, SQUAT], [0.5, from(SQUAT, { hip: [-6, 28], leadArm: [8, 32], rearArm: [-26, 44] })]),
  jump: ({ vx, vy, facing }) => {
    const flight = progress(-vy, -JUMP_SPEED, JUMP_SPEED);
    const pose = poseAt(flight, [
      [0.08, RISING],
      [0.35, TUCK],
      [0.65, TUCK],
      [0.92, FALLING],
    ]);
    return { ...pose, roll: Math.sign(vx * facing) * 360 * easeInOut(progress(flight, 0.12, 0.88)) };
  },
  land: overLength([0, SQUAT], [1, mixPoses(SQUAT, STANCE, 0.4)]),
  'dash-forward': overLength([0, LUNGE], [0.5, LUNGE], [0.8, mixPoses(SQUAT, STANCE, 0.4)], [1, STANCE]),
  'dash-back': overLength([0, HOP_BACK], [0.5, HOP_BACK], [0.8, mixPoses(SQUAT, STANCE, 0.4)], [1, STANCE]),
  win: ({ actionFrame }, time) =>
    poseAt(actionFrame, [
      [0, STANCE],
      [9, from(SQUAT, { face: 'grit' })],
      [20, breathing(TRIUMPH, time, 0.4), easeOut],
    ]),
  lose: ({ actionFrame }, time) =>
    poseAt(actionFrame, [
      [0, STANCE],
      [26, breathing(SLUMP, time, 0.4)],
    ]),
} satisfies Partial<Record<Action, Animation>>;
