import type { Action } from '../../state';
import { CROUCH, FALLING, from, STANCE, standing, TUCK } from './stances';
import { type Animation, strike } from './timeline';

const CHAMBER = standing({
  hip: [2, 50],
  spine: [-6, 6, 4],
  leadArm: [22, 78],
  rearArm: [4, 72],
  leadLeg: [16, 28, -50],
  rearLeg: [-6, 4, 0, 0.5],
});

const REAR_CHAMBER = standing({
  hip: [10, 51],
  spine: [-12, 4, 4],
  twist: [70, 100],
  leadArm: [22, 80],
  rearArm: [0, 62],
  leadLeg: [14, 4],
  rearLeg: [16, 38, -70],
  face: 'grit',
});

export const ROUNDHOUSE = standing({
  hip: [25, 54],
  spine: [-46, 8, -6],
  twist: [115, 140],
  leadArm: [16, 84],
  rearArm: [-14, 50, -0.6],
  leadLeg: [17, 5, -12, 0.4],
  rearLeg: [81, 77, 12],
  face: 'shout',
});

export const SIDE_KICK = standing({
  hip: [20, 50],
  spine: [-34, 12, 0],
  twist: [12, 10],
  leadArm: [34, 68],
  rearArm: [2, 68],
  leadLeg: [79, 55, 78],
  rearLeg: [4, 4, 0, 0.4],
  face: 'grit',
});

export const KICK_CHAMBERS = { lead: CHAMBER, rear: REAR_CHAMBER };

/** The attacks of one button. Each blow reaches about as far as its hit box. */
export const NORMALS = {
  'light-punch': strike(
    STANCE,
    standing({ hip: [-1, 45], leadArm: [24, 72] }),
    standing({ hip: [4, 46], spine: [9, 4, 6], twist: [14, 24], leadArm: [55, 76], rearArm: [9, 72] }),
  ),
  'medium-punch': strike(
    STANCE,
    standing({ hip: [-4, 44], spine: [2, 2, 4], twist: [12, 24], leadArm: [28, 74], rearArm: [-8, 64], face: 'grit' }),
    standing({
      hip: [14, 45],
      spine: [14, 8, 6],
      twist: [135, 100],
      leadArm: [28, 68],
      rearArm: [68, 75],
      leadLeg: [26, 4],
      rearLeg: [-18, 8, -40],
      face: 'grit',
    }),
  ),
  'heavy-punch': strike(
    STANCE,
    standing({
      hip: [-8, 43],
      spine: [-8, -6, 6],
      twist: [-5, 15],
      leadArm: [24, 76],
      rearArm: [-30, 80, -1],
      leadLeg: [20, 9, 10],
      grips: ['open', 'fist'],
      face: 'grit',
    }),
    standing({
      hip: [19, 41],
      spine: [27, 6, 8],
      twist: [155, 120],
      leadArm: [4, 58, -1],
      rearArm: [78, 69],
      leadLeg: [40, 4],
      rearLeg: [-20, 11, -48],
      face: 'shout',
    }),
  ),
  'light-kick': strike(
    STANCE,
    CHAMBER,
    from(CHAMBER, { hip: [7, 48], spine: [-14, 10, 10], leadArm: [24, 74], rearArm: [0, 68], leadLeg: [58, 33, 0] }),
    CHAMBER,
  ),
  'medium-kick': strike(STANCE, from(CHAMBER, { hip: [6, 51], leadLeg: [18, 42, 20] }), SIDE_KICK),
  'heavy-kick': strike(STANCE, REAR_CHAMBER, ROUNDHOUSE, from(REAR_CHAMBER, { rearLeg: [26, 28, -50], face: 'focus' })),
  'crouch-punch': strike(
    CROUCH,
    from(CROUCH, { leadArm: [24, 42] }),
    from(CROUCH, {
      hip: [0, 21],
      spine: [26, 10, 4],
      twist: [12, 24],
      leadArm: [58, 48],
      rearArm: [18, 42],
      face: 'grit',
    }),
  ),
  'crouch-light-kick': strike(
    CROUCH,
    from(CROUCH, { leadLeg: [20, 10, 10] }),
    from(CROUCH, { hip: [8, 18], spine: [2, 14, 10], leadArm: [32, 42], leadLeg: [64, 8, 10], rearLeg: [-2, 6, -25] }),
  ),
  'crouch-medium-kick': strike(
    CROUCH,
    from(CROUCH, { hip: [-2, 20], spine: [0, 10, 6], leadLeg: [18, 12, 20] }),
    from(CROUCH, {
      hip: [19, 15],
      spine: [-44, 12, 0],
      twist: [10, 10],
      leadArm: [28, 34],
      rearArm: [-20, 7],
      leadLeg: [79, 10, 65],
      rearLeg: [6, 5, -15],
      grips: ['fist', 'palm'],
      face: 'grit',
    }),
  ),
  sweep: strike(
    CROUCH,
    from(CROUCH, { hip: [0, 19], twist: [0, 10], leadArm: [18, 12], rearArm: [-20, 36], rearLeg: [-40, 6, -40] }),
    from(CROUCH, {
      hip: [21, 15],
      spine: [-52, -12, -14],
      twist: [140, 150],
      leadArm: [-18, 6],
      rearArm: [-2, 6],
      leadLeg: [14, 5, -20],
      rearLeg: [78, 7, 5],
      grips: ['palm', 'palm'],
      face: 'shout',
    }),
    from(CROUCH, { hip: [6, 18], twist: [100, 110], leadArm: [20, 10], rearArm: [10, 26], rearLeg: [28, 6] }),
  ),
  'jump-punch': strike(
    FALLING,
    from(TUCK, { spine: [0, 0, 14], twist: [5, 20], rearArm: [-18, 84, -1], face: 'grit' }),
    from(TUCK, {
      spine: [34, 18, 26],
      twist: [145, 90],
      leadArm: [4, 56, -1],
      rearArm: [52, 38],
      leadLeg: [6, 24, -50],
      rearLeg: [-30, 26, -100],
      face: 'shout',
    }),
  ),
  'jump-kick': strike(
    FALLING,
    TUCK,
    from(TUCK, {
      hip: [0, 42],
      spine: [-24, 14, 16],
      twist: [14, 10],
      leadArm: [26, 60],
      rearArm: [-46, 58],
      leadLeg: [54, 16, 30],
      rearLeg: [-2, 26, -70],
      face: 'shout',
    }),
  ),
} satisfies Partial<Record<Action, Animation>>;
