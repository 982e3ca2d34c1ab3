import { type Place, placeAlong } from '../geometry';
import { INK } from '../palette';
import { flat, lines, type Material, solid } from '../shapes';
import { aroundTorso, type Character, drawHand, TORSO_OUTLINE } from './character';
import { drawFace, type Features } from './face';
import type { Streamer } from './streamers';

const SKIN: Material = { lit: '#b9744a', shade: '#7d4236', rim: '#eba58c' };
const VEST: Material = { lit: '#ffb13d', shade: '#d9701f', rim: '#ffe6ad' };
const TROUSERS: Material = { lit: '#f78e24', shade: '#b84d1c', rim: '#ffcd8a' };
const SASH: Material = { lit: '#c42a3a', shade: '#7c1634', rim: '#ff8d8d' };
const WRAPS: Material = { lit: '#fbeed6', shade: '#c7a79c', rim: '#ffffff' };
const IRON: Material = { lit: '#4b3a4c', shade: '#2b1f35', rim: '#b08fb8' };
const HAIR: Material = { lit: '#48282c', shade: '#27141f', rim: '#b06a70' };
const BRASS: Material = { lit: '#ffd968', shade: '#c98a2a', rim: '#fff6cf' };
const MUSCLE = '#5b2c2c';

const FEATURES: Features = { iris: '#2a1216', brow: '#1f0f18', browWidth: 1.15, lip: '#d99a78', eyeHeight: 0.95 };
const TORSO_WIDTHS = [10, 9.4, 9.6, 11.4, 13.8, 15, 14, 5.5];

function lock(length: number, sprout: Streamer['sprout'], lightness: number): Streamer {
  const halfWidths = [1.6, 2, 2, 1.8, 1];
  return { anchor: ({ head }) => head(-5.4, 9), sprout, length, halfWidths, material: HAIR, lightness };
}

function sashEnd(length: number, offset: number): Streamer {
  const shape = { halfWidths: [1.4, 2.2, 2.7, 2.9], material: SASH, lightness: 0.4 };
  return {
    anchor: ({ trunk }) => trunk(-6 + offset, 5),
    sprout: [offset * 0.1 - 0.3, -0.3],
    length,
    inFront: true,
    ...shape,
  };
}

/** Side 0: a heavy, bearded brawler in an open amber vest. */
export const BRASA: Character = {
  shoulders: 13,
  headScale: 1.06,
  streamers: [
    lock(19, [-0.6, 0.9], 0.7),
    lock(23, [-1, 0.4], 0.45),
    lock(20, [-0.6, -0.2], 0.2),
    sashEnd(26, 0),
    sashEnd(19, 2),
  ],

  arm(pen, limb, grip) {
    const upper = placeAlong(limb.root, limb.joint);
    const fore = placeAlong(limb.joint, limb.end);
    const upperArm = '-3.2,0 -2.2,5 1.5,6.5 4,4.7 6.5,5.9 9.5,3.8 12,1.8 12,-2 9.5,-4 6,-5.7 3.6,-5 1,-6.4 -2.2,-4.8';
    solid(pen, upper, upperArm, SKIN, 3);
    lines(pen, upper, '3.4,4.8 4.6,1.4 3.2,-2.4 | 5.4,0.4 7.4,0 8.8,1.2', 0.5, MUSCLE);
    solid(pen, fore, '-1.6,0~ -0.4,3.6~ 2.5,5.2 6,4 10.5,3 10.5,-3 6,-4 2,-5.1 -1.2,-3.6', SKIN, 2.6);
    solid(pen, fore, '4.4,4.9! 9.8,3.9! 10.2,0 9.8,-3.9! 4.4,-4.9! 4.9,0', IRON, 2);
    lines(pen, fore, '5.3,4.4 5.9,0 5.3,-4.4 | 8.8,3.7 9.2,0 8.8,-3.7', 0.9, BRASS.lit);
    drawHand(pen, limb, grip, WRAPS, 1.08);
  },

  leg(pen, { root, joint, end, foot }) {
    const thigh = placeAlong(root, joint);
    const shin = placeAlong(joint, end);
    solid(pen, foot, '-3.2,3.5 2.8,3.5 4.4,0.4 9.5,-1 13,-2 12.6,-4.2! -4,-4.2! -4.8,-1.5', SKIN, 1.6);
    lines(pen, foot, '9.6,-2.4 10,-3.9 | 11.2,-2.4 11.5,-3.9', 0.45, MUSCLE);
    solid(pen, shin, '3,4.8! 6,4.2 10.2,3.3! 10.6,0 10.2,-3.4! 6,-5 3,-5.6!', WRAPS, 2);
    lines(pen, shin, '6.2,4 7.4,-4.2 | 7.6,3.7 8.8,-3.7 | 9,3.4 9.9,-3.2', 0.45, WRAPS.shade);
    solid(pen, thigh, '-2.4,0~ -1.4,6.6~ 2.5,8.8 7,8.4 10.5,6.6 12.6,2 12,-4 9,-7.6 4,-9 0,-8 -1.8,-5~', TROUSERS, 4.4);
    const cuff = '-1.8,0~ -1,6~ 1.5,7.2 4.6,7.6 5.9,4.4! 5.4,0 6,-5! 4.8,-8.8 1.6,-7.8 -0.6,-6~';
    solid(pen, shin, cuff, TROUSERS, 4);
    lines(pen, shin, '5.2,2.4 3.6,3.6 2,3.2 | 5.2,-1.6 3.8,-1.6 2.4,-3 | 0.2,-6 0.6,-3 -0.2,-0.6', 0.55, '#8a3216');
    lines(pen, thigh, '2,-3 5,-2 7.6,1.4 | 1.6,2 3.4,3 4.6,5', 0.55, TROUSERS.shade);
  },

  pelvis(pen, { trunk }) {
    solid(pen, trunk, '-9.4,7! -11.4,0 -8,-7 0,-8.4 8,-7~ 11.4,0~ 9.4,7!', TROUSERS, 3);
  },

  torso(pen, skeleton) {
    const { trunk, head } = skeleton;
    const outline = aroundTorso(skeleton, TORSO_WIDTHS, false);
    const front = aroundTorso(skeleton, TORSO_WIDTHS);
    solid(pen, outline, TORSO_OUTLINE, VEST, 5.5);
    lines(pen, front, '-80,9 -62,13 -66,18 | -52,8 -44,11 -46,14', 0.55, '#a8481a');
    lines(pen, front, '-180,28 -150,22! -180,15 | -180,24.6 -166,22! -180,18.6', 1.3, SASH.lit);
    flat(pen, front, '-60,34.4! -38,27 -30,18 -16,6! 16,6! 28,18 34,27 60,34.4!', SKIN.lit);
    flat(pen, front, '-34,22! -16,19 0,21.4! 16,19 30,22! 26,17.6 0,18.6 -14,16 -8,6! -16,6! -28,16', SKIN.shade);
    lines(
      pen,
      front,
      '0,29 0,8 | -30,21.6 -14,19 0,21.4 | 0,21.4 14,19 28,21.6 | -18,14.6 18,14.6 | -14,11 14,11',
      0.5,
      MUSCLE,
    );
    const neck: Place = placeAlong(trunk(0.4, 31), head(-0.8, -3));
    solid(pen, neck, '-3,0~ -1.4,6~ 3,4.6 11,4 11,-4.2 3,-4.8 -1,-7~', SKIN, 3);
    lines(pen, front, '-66,34.4 -40,27 -32,18 -18,6 | 66,34.4 36,27 30,18 18,6', 2, IRON.shade);
    solid(pen, trunk, '-9.8,9! 0,7.8 9.8,9! 10.8,5.6 10.4,2! 0,0.6 -10.4,2! -10.8,5.6', SASH, 2);
    lines(pen, trunk, '-8,6.4 0,4.6 9,6.2 | -3,3 3,2.6 9,4', 0.5, SASH.shade);
    solid(pen, trunk, '-8.6,8 -3.6,8 -3,2.6 -8.4,2.2', SASH, 1.2);
  },

  head(pen, place, face) {
    solid(
      pen,
      place,
      '-6.6,2 -5.4,7.6 1,8.8 6.2,6.6 7.2,2.4 6.7,0.8 7.5,-2.6 6.6,-7.4 1,-8.4 -4,-5 -6.4,-2',
      SKIN,
      2.4,
    );
    solid(pen, place, '6.2,6.2! 5.4,9.6 -1,10.6 -6.4,8.6 -7.6,3 -6.2,-2! -4.4,1.6! -1.8,1.4! -1.8,5 2,5.8', HAIR, 2);
    lines(pen, place, '4,7 0,8.8 -4,8.6 | 0,6.4 -3,7 -5,7.6', 0.5, HAIR.rim);
    solid(pen, place, '-7.8,8 -5.4,11.8 -2.8,10 -5,6.6', BRASS, 1);
    const beard = '-3,0.6! -1.7,0.6! -0.8,-3.2 2,-3.4 4.4,-2.7 7.5,-3.2! 7.8,-7.4 5.6,-11.8! 0,-10 -3.6,-5.4';
    solid(pen, place, beard, HAIR, 1.6);
    solid(pen, place, '-2.8,1.8 -5.2,2.2 -5.4,-1 -3.2,-2.8', SKIN, 0.8);
    lines(pen, place, '-4.2,-2.4 -5.4,-4 -4,-5 -3.2,-3.6', 0.7, BRASS.lit);
    flat(pen, place, '4.4,1 6.9,-2! 3.2,-2.6! 4,-1', SKIN.shade);
    lines(pen, place, '5,0 6.8,-2! 4.4,-2.5', 0.45, INK);
    drawFace(pen, place, face, FEATURES);
  },
};
