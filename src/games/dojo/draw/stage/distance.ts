import { type Random, seededRandom } from '../../../../shared/random';
import { inPlace, mix, type Point, plot } from '../geometry';
import { downward, drawAt, faded, fillBox, fillOval, fillPolygon, glow, gradient, type Pen, pool } from '../pen';
import { flat, lines } from '../shapes';

export const LAMPLIGHT = '#ffb877';
const MOON: Point = [38, 82];
const MOON_RADIUS = 39;
const VALLEY = 184;
const MIST = '#96508a';

function drawMoon(pen: Pen): void {
  glow(pen, MOON, 125, '#ff9db0', 0.55);
  drawAt(pen, MOON, [1, 1], () => {
    fillOval(pen, [0, 0], MOON_RADIUS + 5, MOON_RADIUS + 5, '#ffd6d014');
    fillOval(
      pen,
      [0, 0],
      MOON_RADIUS,
      MOON_RADIUS,
      gradient(pen, [-14, -36], [10, 40], ['#fff0dc', '#ffd0bd', '#f5929f']),
    );
    const seas = [
      '-26,-16 -14,-29 0,-24 -6,-14 -2,-4 -16,-2',
      '8,-20 20,-24 28,-10 18,-2 14,-10',
      '-24,6 -12,6 -8,18 -20,20',
      '6,4 18,8 12,16 2,12',
    ];
    for (const sea of seas) flat(pen, inPlace, sea, '#d9789420');
  });
}

function drawCloud(pen: Pen, centre: Point, size: Point, body: string, lining: string): void {
  const outline = '-50,2! -34,-1 -24,-1 -18,-5 -6,-4 2,-8 14,-7 20,-3 34,-2 52,2! 24,3.4 30,5.4! 0,6.4 -28,5! -16,3.4';
  drawAt(pen, centre, size, () => {
    flat(pen, (u, v) => [u, v + 0.9], outline, lining);
    flat(pen, inPlace, outline, body);
  });
}

/** A row of limestone towers that fade into the mist at their feet. */
function drawPeaks(
  pen: Pen,
  random: Random,
  heights: readonly number[],
  colours: readonly string[],
  reach: number,
): void {
  for (const [index, height] of heights.entries()) {
    const centre = mix(-reach, reach, index / (heights.length - 1)) + random() * 10;
    const halfWidth = 24 + height * 0.2 + random() * 10;
    const phase = random() * 9;
    const outline = plot(36, (share) => {
      const across = share * 2 - 1;
      const crags = Math.sin(across * 8 + phase) * 0.045 + Math.sin(across * 19 + phase) * 0.018;
      return [centre + across * halfWidth, VALLEY - height * (1 - Math.abs(across) ** 1.9) * (1 + crags)];
    });
    fillPolygon(pen, outline, downward(pen, VALLEY - height, VALLEY - 18, colours));
    const moonward = centre < MOON[0] ? outline.slice(17) : outline.slice(0, 20).reverse();
    const ridge = moonward.map(
      ([x, y], step): Point => [mix(x, centre, 0.5 + 0.16 * Math.sin(step * 1.7 + phase)), y + 1],
    );
    const sheen = downward(pen, VALLEY - height, VALLEY - height * 0.4, ['#ffa9b52e', '#ffa9b500']);
    fillPolygon(pen, [...moonward, ...ridge.reverse()], sheen);
  }
}

export function drawSky(pen: Pen): void {
  const random = seededRandom(7);
  const dusk = ['#100c2c', '#1f1646', '#3d2062', '#712f74', '#b6507e', '#e8838a'];
  fillBox(pen, [-220, -20, 440, 230], downward(pen, -6, 160, dusk));
  for (let star = 0; star < 130; star++) {
    const [x, y, size] = [random() * 440 - 220, random() ** 1.6 * 100 - 8, 0.2 + random() ** 4 * 0.55];
    fillOval(pen, [x, y], size, size, faded('#ffeaf6', 0.9 - Math.max(0, y) / 110));
  }
  drawMoon(pen);
  drawCloud(pen, [-128, 56], [1.3, 0.9], '#3a2164', '#7d3c82');
  drawCloud(pen, [150, 50], [-1.1, 0.8], '#38205f', '#84407f');
  drawCloud(pen, [-34, 84], [1.05, 0.8], '#6b3279', '#e08a9c');
  drawCloud(pen, [92, 102], [-1.15, 0.8], '#8a3d7c', '#ffb0a8');
  drawPeaks(pen, random, [70, 88, 62, 76, 52, 44, 56, 46, 72, 84, 64], ['#70387e', '#b9608c'], 215);
  fillBox(pen, [-220, VALLEY - 8, 440, 40], MIST);
}

export function drawMountains(pen: Pen): void {
  drawPeaks(pen, seededRandom(3), [84, 62, 98, 70, 42, 30, 36, 58, 88, 66, 92], ['#40266a', '#5c3078', MIST], 236);
}

/** A tiled roof whose eaves turn up, 100 wide, with its origin under the middle. */
export const ROOF = '-50,-7! -40,-5 -28,-11 -20,-20! 20,-20! 28,-11 40,-5 50,-7! 44,0 30,1! -30,1! -44,0';

function drawPagoda(pen: Pen, base: Point, storeys: number, size: number): void {
  drawAt(pen, base, [size, size], () => {
    pool(pen, [0, -storeys * 12], [70, storeys * 26], LAMPLIGHT, 0.2);
    for (let storey = 0; storey < storeys; storey++) {
      const narrowing = 1 - storey * 0.11;
      drawAt(pen, [0, -storey * 27], [narrowing, 1], () => {
        fillBox(pen, [-24, -18, 48, 20], '#35204f');
        for (const x of [-17, -4, 9]) fillBox(pen, [x, -12, 8, 9], storey === 2 && x < 0 ? '#8a4f62' : LAMPLIGHT);
        flat(pen, (u, v) => [u, v * 0.7 - 16], ROOF, '#261846');
      });
    }
    lines(pen, (u, v) => [u, v - storeys * 27], '0,0 0,-30 | -5,-10 5,-10 | -3,-18 3,-18', 2.6, '#261846');
  });
}

function drawPine(pen: Pen, base: Point, size: number): void {
  drawAt(pen, base, [size, Math.abs(size)], () => {
    lines(pen, inPlace, '0,2 -2,-6 3,-11 1,-19 | 0,-8 -7,-10 | 2,-13 8,-13', 1.3, '#261846');
    for (const [x, y] of [
      [-7, -11],
      [8, -14],
      [0, -20],
    ] as const) {
      flat(pen, (u, v) => [x + u, y + v], '-8,1.4! -4,-2 0,-3.4 4,-2 8,1.4!', '#261846');
    }
  });
}

export function drawTempleHills(pen: Pen): void {
  const random = seededRandom(11);
  const rock = downward(pen, 120, 178, ['#2b1a4e', '#3c2360', '#7a4382']);
  drawPagoda(pen, [-104, 133], 5, 0.36);
  drawPagoda(pen, [150, 141], 2, 0.34);
  drawPagoda(pen, [-214, 143], 1, 0.4);
  flat(
    pen,
    inPlace,
    '-290,194! -280,136 -230,143 -180,140 -150,146 -132,131 -84,131 -66,136 -60,150 -34,156 -10,194!',
    rock,
  );
  flat(pen, inPlace, '40,194! 76,158 104,153 116,139 176,140 200,128 240,124 290,134 290,194!', rock);
  for (const [x, y, size] of [
    [-72, 135, 0.8],
    [-138, 139, -0.7],
    [-256, 141, 1],
    [122, 143, -0.75],
    [196, 132, 0.9],
    [232, 127, -1.1],
  ] as const) {
    drawPine(pen, [x, y], size);
  }
  for (let window = 0; window < 46; window++) {
    const x = (window % 2 ? 1 : -1) * (84 + random() * 190);
    fillBox(pen, [x, 147 + random() * 20, 1.1, 0.9], faded(LAMPLIGHT, 0.4 + random() * 0.6));
  }
  for (let x = -280; x < 300; x += 62) pool(pen, [x, 166 + random() * 8], [74, 11], '#d884a4', 0.4);
}
