import type { Pose } from '../figure/pose';

export const STANCE: Pose = {
  hip: [-2, 45],
  spine: [6, 6, 4],
  twist: [34, 30],
  leadArm: [29, 73],
  rearArm: [8, 66],
  leadLeg: [18, 4],
  rearLeg: [-22, 4, 0, 0.55],
  roll: 0,
  spin: 0,
  face: 'focus',
  grips: ['fist', 'fist'],
};

/** A variation on a pose. */
export function from(base: Pose, changes: Partial<Pose>): Pose {
  return { ...base, ...changes };
}

export function standing(changes: Partial<Pose>): Pose {
  return from(STANCE, changes);
}

export const CROUCH = standing({
  hip: [-7, 19],
  spine: [22, 14, 6],
  leadArm: [29, 43],
  rearArm: [14, 36],
  leadLeg: [15, 4],
  rearLeg: [-16, 7, -32, 0.85],
});

export const SQUAT = standing({
  hip: [-4, 31],
  spine: [20, 10, 0],
  leadArm: [24, 46],
  rearArm: [2, 40],
  rearLeg: [-20, 4, 0, 0.8],
});

export const RISING = standing({
  hip: [0, 52],
  spine: [0, -4, -10],
  leadArm: [20, 88],
  rearArm: [-14, 56],
  leadLeg: [10, 22, -50],
  rearLeg: [-7, 5, -65],
});

export const TUCK = standing({
  hip: [-3, 44],
  spine: [18, 24, 24],
  leadArm: [26, 56],
  rearArm: [17, 50],
  leadLeg: [11, 28, -35],
  rearLeg: [2, 24, -45],
});

export const FALLING = standing({
  hip: [0, 50],
  spine: [4, 6, 14],
  leadArm: [30, 76],
  rearArm: [-16, 68],
  leadLeg: [14, 8, -35],
  rearLeg: [-13, 14, -55],
});
