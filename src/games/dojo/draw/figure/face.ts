import type { Place } from '../geometry';
import { INK, WHITE } from '../palette';
import type { Pen } from '../pen';
import { flat, lines, type Shape } from '../shapes';
import type { Expression } from './pose';

export interface Features {
  iris: string;
  brow: string;
  browWidth: number;
  lip: string;
  /** Taller eyes look younger. */
  eyeHeight: number;
}

interface Look {
  brows: Shape;
  /** Lines for eyes that are not open. */
  shutEyes?: Shape;
  lips?: Shape;
  openMouth?: Shape;
  teeth?: Shape;
}

const FROWN = '-0.9,3.3 1.4,2.9 3.3,1.7 | 5.1,1.7 6.7,2.8';
const WORRY = '-0.8,2.2 1.4,2.6 3.1,3.5 | 5.2,3.5 6.6,2.6';
const GAPE = '1.9,-4 4,-3.6 6,-3.9 5.6,-7 3.8,-7.6 2.2,-6.6';
const TOP_TEETH = '2.3,-4! 5.7,-3.9! 5.5,-4.9! 2.5,-4.9!';

const LOOKS: Readonly<Record<Expression, Look>> = {
  focus: { brows: FROWN, lips: '2.4,-5.1 4,-4.6 5.5,-4.9' },
  shout: { brows: FROWN, openMouth: GAPE, teeth: TOP_TEETH },
  grit: {
    brows: FROWN,
    openMouth: '1.2,-4 4,-3.8 6.2,-3.9 6,-6.1 4,-6 1.2,-6.4',
    teeth: '1.8,-4.4! 5.7,-4.3! 5.6,-5.6! 1.8,-5.7!',
  },
  hurt: {
    brows: WORRY,
    shutEyes: '-0.2,1.5 2.8,0.4! -0.1,-0.5 | 6.5,1.3 5.1,0.4! 6.4,-0.3',
    openMouth: GAPE,
    teeth: TOP_TEETH,
  },
  out: {
    brows: WORRY,
    shutEyes: '-0.3,0.5 1.3,-0.6 2.9,0.4 | 5.1,0.4 5.8,-0.3 6.5,0.4',
    lips: '2.6,-5.4 4,-4.6 5.4,-5.2',
  },
  dazed: {
    brows: WORRY,
    shutEyes: '0,1.5 2.6,-0.7 | 0,-0.7 2.6,1.5 | 5,1.3 6.5,-0.5 | 5,-0.5 6.5,1.3',
    openMouth: '2.6,-4.4 5.4,-4.2 5.2,-6.6 3,-6.6',
  },
  glad: {
    brows: '-0.8,2.8 1.2,3.6 3.1,2.7 | 5.2,2.8 6.6,3.3',
    openMouth: '1,-3.4! 4,-4.2 6.1,-3.7! 5.2,-6.6 2.6,-6.6',
    teeth: '1.7,-3.9! 5.7,-4.1! 5.2,-5.3! 2.4,-5.2!',
  },
};

/** A three-quarter face on a head about 14 pixels wide, with its origin between the ears. */
export function drawFace(pen: Pen, head: Place, expression: Expression, features: Features): void {
  const { brows, shutEyes, lips, openMouth, teeth } = LOOKS[expression];
  if (shutEyes) {
    lines(pen, head, shutEyes, 0.6, INK);
  } else {
    const eyes: Place = (u, v) => head(u, v * features.eyeHeight + 0.2);
    flat(pen, eyes, '-0.5,1.1! 1.6,1.3 3.1,0.3! 2.4,-0.9 0.2,-0.9', WHITE);
    flat(pen, eyes, '5,0.3! 6.5,1.1! 6.5,-0.8 5.3,-0.8', WHITE);
    flat(pen, eyes, '1.3,1.1! 2.8,0.6! 2.8,-0.9 1.3,-0.9', features.iris);
    flat(pen, eyes, '5.6,0.6! 6.5,1! 6.5,-0.8 5.6,-0.8', features.iris);
    lines(pen, eyes, '-0.9,1.2 1.6,1.3 3.1,0.4 | 5,0.4 6.6,1.1', 0.55, INK);
  }
  lines(pen, head, brows, features.browWidth, features.brow);
  if (lips) lines(pen, head, lips, 0.6, features.lip);
  if (openMouth) flat(pen, head, openMouth, '#5a0f24');
  if (teeth) flat(pen, head, teeth, WHITE);
}
