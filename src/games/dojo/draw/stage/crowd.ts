import { seededRandom } from '../../../../shared/random';
import { inPlace, type Place, times } from '../geometry';
import type { Box, Pen } from '../pen';
import { flat, lines } from '../shapes';

export const CROWD_NEARNESS = 0.66;
export const SPECTATOR_BOX: Box = [-14, -52, 28, 53];

const BODY = '-9,0! -9,-22 -7,-28 -2,-29.6! -2,-32! 2,-32! 2,-29.6! 7,-28 9,-22 9,0!';
const HEAD = '-4.4,-35 -4,-40.4 4,-40.4 4.4,-35 2.6,-30.4 -2.6,-30.4';
const RAISED_ARMS = '-7,-26 -11,-33 -10,-44 | 7,-26 11,-33 10,-45';
/** A straw hat, a topknot, two buns and long hair. */
export const HEADWEAR = [
  '-10,-36! 0,-44! 10,-36! 0,-35',
  '-2.4,-39 -2.4,-44.4 2.4,-44.4 2.4,-39',
  '-7,-38 -6,-43 -2,-41.6! 2,-41.6! 6,-43 7,-38 0,-36',
  '-6,-27! -5.6,-41.6 5.6,-41.6 6,-27!',
] as const;

const random = seededRandom(4);
const GROUPS = [
  [-226, 6],
  [-88, 2],
  [70, 2],
  [146, 5],
] as const;

export const SPECTATORS = GROUPS.flatMap(([start, count]) =>
  times(count, (place) => ({ x: start + place * 16 + random() * 5, y: 170 + random() * 7, phase: random() * 9 })),
);

export function drawSpectator(pen: Pen, headwear: string, cheering: boolean): void {
  const silhouette = (place: Place, colour: string): void => {
    for (const shape of [BODY, HEAD, headwear]) flat(pen, place, shape, colour);
    if (cheering) lines(pen, place, RAISED_ARMS, 3.2, colour);
  };
  silhouette((u, v) => [u + 0.5, v - 0.6], '#b8648c');
  silhouette(inPlace, '#291846');
}
