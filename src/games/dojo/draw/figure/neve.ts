import { placeAlong } from '../geometry';
import { flat, lines, type Material, solid } from '../shapes';
import { aroundTorso, type Character, drawHand, TORSO_OUTLINE } from './character';
import { drawFace, type Features } from './face';
import type { Streamer } from './streamers';

const SKIN: Material = { lit: '#fbd3b8', shade: '#d9938c', rim: '#fff1ea' };
const COAT: Material = { lit: '#45b2ff', shade: '#2467d6', rim: '#c4f0ff' };
const TROUSERS: Material = { lit: '#2f62d4', shade: '#1e348f', rim: '#8fc0ff' };
const NAVY: Material = { lit: '#27336e', shade: '#171c48', rim: '#7f95e8' };
const PLATE: Material = { lit: '#eef5ff', shade: '#9aa9d8', rim: '#ffffff' };
const HAIR: Material = { lit: '#f8f8ff', shade: '#b3b0e2', rim: '#ffffff' };
const SCARF: Material = { lit: '#8ff0f5', shade: '#36a5cf', rim: '#e8ffff' };

const FEATURES: Features = { iris: '#1747b8', brow: '#55508c', browWidth: 0.6, lip: '#b04860', eyeHeight: 1.25 };
const TORSO_WIDTHS = [9.4, 7.8, 6.8, 8, 10.6, 11, 10, 4];

function scarfEnd(length: number, lightness: number): Streamer {
  const halfWidths = [1.6, 2.2, 2.7, 2.6, 0.4];
  return { anchor: ({ trunk }) => trunk(-4, 33), sprout: [-1, 0], length, halfWidths, material: SCARF, lightness };
}

/** Side 1: a lean, white-haired duellist in a blue coat and a long scarf. */
export const NEVE: Character = {
  shoulders: 10,
  headScale: 1.04,
  streamers: [
    {
      anchor: ({ trunk }) => trunk(-4, 6),
      sprout: [-0.7, -0.6],
      length: 33,
      halfWidths: [4, 6, 7, 6.6, 3],
      material: COAT,
      lightness: 0.5,
    },
    scarfEnd(41, 1.5),
    scarfEnd(30, 1),
    {
      anchor: ({ head }) => head(-5.6, 8.6),
      sprout: [-0.9, 1],
      length: 33,
      halfWidths: [1.4, 4.2, 4.2, 3, 1.8, 0.1],
      material: HAIR,
      lightness: 0.55,
    },
    {
      anchor: ({ trunk }) => trunk(2, 4),
      sprout: [0.1, -1],
      length: 20,
      halfWidths: [3.6, 4, 4, 3.6, 1.4],
      material: COAT,
      lightness: 0.12,
      inFront: true,
    },
  ],

  arm(pen, limb, grip) {
    const upper = placeAlong(limb.root, limb.joint);
    const fore = placeAlong(limb.joint, limb.end);
    solid(pen, upper, '2,3.6 6,4.1 9.6,2.9 11.6,1.4 11.6,-1.6 9.6,-3 6,-3.9 2,-3.6', SKIN, 2);
    solid(pen, upper, '-2.8,0 -1.8,4.2 1.6,5.2 5.6,4.9! 6,0 5.6,-4.9! 1.6,-5.2 -1.8,-4.2', COAT, 2.8);
    lines(pen, upper, '5,4.4 5.4,0 5,-4.4', 1.2, PLATE.lit);
    solid(pen, fore, '-1.3,0~ -0.3,2.7~ 2.5,3.8 6,3 10.5,2.2 10.5,-2.2 6,-3 2,-3.7 -1,-2.7', SKIN, 2);
    solid(pen, fore, '3.4,3.7! 10.2,2.7! 10.2,-2.7! 2.4,-4! 3.8,0', NAVY, 1.6);
    solid(pen, fore, '4.4,-0.4! 9.4,-0.2! 9.4,-2.8! 2.2,-4.4!', PLATE, 0);
    drawHand(pen, limb, grip, PLATE, 0.86);
  },

  leg(pen, { root, joint, end, foot }) {
    const thigh = placeAlong(root, joint);
    const shin = placeAlong(joint, end);
    solid(
      pen,
      thigh,
      '-2.2,0~ -1.2,5.8~ 2.5,7.2 7,5.8 10.4,4.2 11.8,1.4 11.4,-2.8 9,-4.6 4,-7.2 0,-7.4 -1.8,-4.6~',
      TROUSERS,
      3.6,
    );
    lines(pen, thigh, '1,0.6 5,0.6 9,0', 0.9, COAT.lit);
    solid(pen, shin, '-1.4,0~ -0.6,3.8~ 2,4.2 6,3.2 10.6,2.6 10.6,-2.6 7,-3.2 3,-5.8 -0.4,-3.8~', NAVY, 2.4);
    solid(pen, foot, '-2.8,3.4~ 2.6,3.4~ 4,0.4 9,-1 13,-2.8 12,-4.2! -3.6,-4.2! -4.2,-1.2', NAVY, 1.4);
    flat(pen, foot, '6,-0.4! 9,-1.2 12.6,-2.8 11.8,-4! -3.4,-4! -3.6,-3! 5.4,-3!', PLATE.lit);
    solid(pen, shin, '-1.8,3! 0,5.6 3,4.6 9.6,3.1! 9.8,0! 4,-0.6 0.4,-0.8', PLATE, 1.6);
  },

  pelvis(pen, { trunk }) {
    solid(pen, trunk, '-7.4,8! -10.8,0 -7.6,-6.4 0,-7 7,-6~ 10,0~ 7.4,8!', TROUSERS, 3);
  },

  torso(pen, skeleton) {
    const { trunk, head } = skeleton;
    const outline = aroundTorso(skeleton, TORSO_WIDTHS, false);
    const front = aroundTorso(skeleton, TORSO_WIDTHS);
    solid(pen, placeAlong(trunk(0.6, 31), head(-0.6, -3)), '0,3! 11,2.6! 11,-2.6! 0,-3!', SKIN, 3);
    solid(pen, outline, TORSO_OUTLINE, COAT, 4.4);
    flat(pen, front, '-44,33! 44,33! 4,22!', NAVY.lit);
    flat(pen, front, '-50,20! -20,17.4 10,19.4! 40,17.4 70,20! 50,15.4 -20,15', COAT.shade);
    lines(pen, front, '46,32 8,23 -34,17 -44,11 | -46,32 2,22', 1.3, PLATE.lit);
    lines(pen, front, '-180,27 -180,16 | -156,24.6 -204,18.6 | -156,18.6 -204,24.6', 0.9, PLATE.lit);
    solid(pen, trunk, '-7,11.6! 0,10.8 7,11.6! 7.4,7.6 8.8,3.4! 0,2.4 -8.8,3.4! -7.4,7.6', NAVY, 2);
    lines(pen, trunk, '-7.4,7.4 0,6.4 7.4,7.4', 1, SCARF.lit);
    solid(pen, trunk, '-7,36 0,35.4 6,36.4 7.8,32.6 3,28.6 -4,30 -8,32', SCARF, 2);
    lines(pen, trunk, '-5,33.6 1,31.4 6,33.6', 0.5, SCARF.shade);
  },

  head(pen, place, face) {
    solid(pen, place, '3,9.6 -4,10 -8.2,5 -7.6,-2 -4.4,-5.6! 0,0', HAIR, 2);
    solid(pen, place, '-5.4,2 -4.4,7 1,8.2 6,6.2 7,2.2 6.7,0.4 7.2,-2.4 6,-6 4,-8.5! -1,-6.6 -4.4,-3', SKIN, 1.7);
    lines(pen, place, '5.6,-1.2 6.1,-2.4! 5.2,-2.8', 0.45, '#b56a66');
    flat(pen, place, '-1,-1.8 2,-1.8 2,-3.2 -1,-3.2', '#f7aaa0');
    drawFace(pen, (u, v) => place(u * 0.96, v < -3 ? v * 0.82 - 0.8 : v - 0.3), face, FEATURES);
    const fringe =
      '-6,7~ -3,10.2 4,10.4 8.6,6.6 8.6,0.4! 6.4,4.6! 4.4,1.8! 3,5.6! -0.2,3.2! -1.2,4.6! -2,-1 -1.6,-7! -4.6,-2 -6,2~';
    solid(pen, place, fringe, HAIR, 1.3);
    lines(pen, place, '3,5.6 2,8 -1,9 | -1.2,4.6 -2.4,6.6 -4.4,7.6 | 6.4,4.6 5.6,7.6 3.6,9', 0.45, HAIR.shade);
    solid(pen, place, '-8,7.4 -5.8,11.2 -3.6,9.6 -5.8,6', TROUSERS, 1);
  },
};
