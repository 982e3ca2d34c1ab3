import { type Random, seededRandom } from '../../../../shared/random';
import { inPlace, type Point, placeAt, plot, polar, TURN } from '../geometry';
import { downward, drawAt, fillBox, fillOval, glow, gradient, type Pen, strokeLine, strokeOval } from '../pen';
import { flat, lines } from '../shapes';
import { LAMPLIGHT, ROOF } from './distance';

/** The back of the floor: how near it is, and its height on the screen. */
export const TERRACE_NEARNESS = 0.72;
export const TERRACE = 172;
export const TERRACE_REACH = 338;
/** Where the lamps stand along the railing. */
export const LAMPS = [-120, 120] as const;

const DARK = '#1e1233';
const LACQUER = { shade: '#3d1738', lit: '#6e2445', edge: '#c25a68' };
const STONE = { shade: '#372850', lit: '#5d4572' };
const BRONZE = ['#d9a066', '#96593f', '#4f2c3c'];

function beam(pen: Pen, left: number, top: number, width: number, height: number): void {
  fillBox(pen, [left, top, width, height], LACQUER.shade);
  fillBox(pen, [left, top, width, height * 0.55], LACQUER.lit);
  fillBox(pen, [left, top, width, 0.6], LACQUER.edge);
}

function post(pen: Pen, x: number, top: number, width: number): void {
  const left = x - width / 2;
  const tones = [LACQUER.lit, LACQUER.lit, LACQUER.shade, DARK];
  const moonward = x < 0 ? 1 : -1;
  fillBox(
    pen,
    [left, top, width, TERRACE - top],
    gradient(pen, [x + (moonward * width) / 2, 0], [x - (moonward * width) / 2, 0], tones),
  );
  fillBox(pen, [moonward > 0 ? left + width - 0.6 : left, top, 0.6, TERRACE - top], LACQUER.edge);
}

function drawStoneLamp(pen: Pen, x: number): void {
  drawAt(pen, [x, TERRACE], [1, 1], () => {
    flat(pen, inPlace, '-9,1! -8,-4! -4,-6 -3,-21! -8,-25! -8,-27! 8,-27! 8,-25! 3,-21! 4,-6 8,-4! 9,1!', STONE.shade);
    flat(pen, inPlace, '-8,-4! -4,-6 -3,-21! -1,-21! -1,-4!', STONE.lit);
    fillBox(pen, [-8, -27, 16, 1.2], '#b07a7c');
    fillBox(pen, [-6, -37, 12, 10], STONE.shade);
    for (const left of [-4.4, 0.5]) fillBox(pen, [left, -35.4, 3.9, 7], '#ffe2b0');
    flat(pen, (u, v) => [u * 0.26, v * 0.36 - 37], ROOF, DARK);
    flat(pen, inPlace, '-2.6,-44 0,-50! 2.6,-44 0,-43', DARK);
    glow(pen, [0, -32], 24, LAMPLIGHT, 0.55);
  });
}

export function drawRailing(pen: Pen): void {
  const span = TERRACE_REACH * 2;
  for (let x = -TERRACE_REACH; x < TERRACE_REACH; x += 8) fillBox(pen, [x, 157, 1.4, 12], DARK);
  beam(pen, -TERRACE_REACH, 149, span, 3);
  beam(pen, -TERRACE_REACH, 156, span, 2);
  beam(pen, -TERRACE_REACH, 167, span, 5);
  for (let x = -312; x <= 312; x += 48) {
    post(pen, x, 146, 4.6);
    const cap = downward(pen, 139, 148, BRONZE);
    flat(pen, (u, v) => [x + u, 146 + v], '-2.6,0.6! -1.4,-1.4! -3,-3.4 0,-7! 3,-3.4 1.4,-1.4! 2.6,0.6!', cap);
  }
  for (const x of LAMPS) drawStoneLamp(pen, x);
}

function drawPaperLantern(pen: Pen, [x, y]: Point): void {
  const centre: Point = [x, y + 9];
  glow(pen, centre, 21, '#ff6f61', 0.5);
  strokeLine(
    pen,
    [
      [x, y],
      [x, y + 20],
    ],
    0.6,
    DARK,
  );
  fillOval(pen, centre, 5.4, 6, '#dc4553');
  glow(pen, centre, 6, '#ffe7b0', 1);
  for (const width of [2, 4]) strokeOval(pen, centre, width, 6, 0.3, '#a02a4880');
  for (const top of [2.4, 14.2]) fillBox(pen, [x - 2.4, y + top, 4.8, 1.4], DARK);
}

function drawBlossom(pen: Pen, random: Random, clusters: readonly Point[]): void {
  const tones = ['#55245e', '#843472', '#b65088', '#e585a6'];
  for (const [layer, tone] of tones.entries()) {
    for (const [x, y] of clusters) {
      for (let tuft = 0; tuft < 14 + layer * 3; tuft++) {
        const [across, down] = polar(random() * TURN, Math.sqrt(random()) * (1 - layer * 0.1));
        const size = (5.4 - layer * 1.35) * (0.6 + random() * 0.5);
        fillOval(pen, [x + across * 20 + layer * 1.4, y + down * 8 - layer * 2], size * 1.2, size * 0.85, tone, -0.3);
      }
    }
  }
}

function drawDrum(pen: Pen, x: number): void {
  drawAt(pen, [x, TERRACE], [1, 1], () => {
    lines(pen, inPlace, '-15,0 9,-24 | 15,0 -9,-24 | -12,-4 12,-4', 3, DARK);
    fillOval(pen, [-5, -32], 18, 18, LACQUER.shade);
    fillOval(pen, [0, -32], 17, 18, LACQUER.lit);
    fillOval(pen, [1, -32], 14, 15, downward(pen, -47, -17, ['#c79a94', '#7d5670']));
    for (let third = 0; third < 3; third++) {
      flat(
        pen,
        placeAt([1, -32], (third * TURN) / 3),
        '0,-0.6 5,-1 7,-6 2,-10.6 -5,-9.4 -9,-4! -4,-7 -2,-5',
        LACQUER.shade,
      );
    }
    for (const [across, down] of plot(20, (share) => polar(share * TURN, 16.3))) {
      fillOval(pen, [0.5 + across * 0.94, down - 32], 0.6, 0.6, '#d9a066');
    }
  });
}

/** The left end of the terrace. */
export function drawCherryTree(pen: Pen): void {
  const trunk =
    '-262,173! -252,150 -258,120 -246,92 -262,62! -252,60! -236,86! -214,66 -180,56! -212,74 -236,100 -241,124 -234,152 -226,173!';
  flat(pen, (u, v) => [u + 1.1, v], trunk, '#7c3f68');
  flat(pen, inPlace, trunk, DARK);
  lines(
    pen,
    inPlace,
    '-250,112 -276,92 -316,84 | -226,80 -196,82 -166,68 | -244,80 -232,56 -214,40 | -196,61 -170,48 -146,48',
    3,
    DARK,
  );
  lines(pen, inPlace, '-246,166 -243,146 -249,124 -242,102 | -238,168 -240,156', 0.6, '#43284f');
  for (const hook of [
    [-206, 80],
    [-178, 74],
    [-286, 90],
  ] as const)
    drawPaperLantern(pen, hook);
  const crown: Point[] = [
    [-322, 74],
    [-300, 58],
    [-288, 78],
    [-318, 38],
    [-272, 42],
    [-262, 62],
    [-244, 28],
    [-228, 48],
    [-206, 32],
    [-198, 54],
    [-176, 38],
    [-168, 60],
    [-148, 44],
    [-163, 68],
    [-288, 22],
  ];
  drawBlossom(pen, seededRandom(5), crown);
  drawDrum(pen, -304);
}

function drawScreens(pen: Pen, left: number, right: number): void {
  fillBox(pen, [left, 72, right - left, TERRACE - 72], downward(pen, 72, 160, ['#4c2748', '#a55f60', '#c9806a']));
  glow(pen, [(left + right) / 2 + 10, 128], 46, '#ffcf94', 0.5);
  for (let x = left; x < right; x += 9) fillBox(pen, [x, 72, (x - left) % 36 ? 0.6 : 2, 90], '#3d1738b0');
  for (let y = 92; y < 156; y += 11) fillBox(pen, [left, y, right - left, 0.6], '#3d1738b0');
  beam(pen, left, 156, right - left, 16);
}

function drawGong(pen: Pen, x: number): void {
  drawAt(pen, [x, TERRACE], [1, 1], () => {
    lines(pen, inPlace, '-21,0 -19,-50 | 21,0 19,-50 | -26,-53 -18,-49 18,-49 26,-53', 3.2, DARK);
    lines(pen, inPlace, '-7,-49 -5,-41 | 7,-49 5,-41', 0.7, DARK);
    fillOval(pen, [0, -27], 16, 16, DARK);
    fillOval(pen, [0, -27], 15, 15, gradient(pen, [-10, -40], [10, -14], BRONZE));
    strokeOval(pen, [0, -27], 11.5, 11.5, 0.6, '#4f2c3c90');
    fillOval(pen, [0, -27], 4.6, 4.6, gradient(pen, [4, -22], [-3, -32], BRONZE.toReversed()));
  });
}

/** The right end of the terrace. */
export function drawHall(pen: Pen): void {
  drawScreens(pen, 232, TERRACE_REACH);
  beam(pen, 214, 76, 130, 6);
  for (const x of [228, 322]) post(pen, x, 64, 9);
  for (let step = 0; step < 3; step++) beam(pen, 220 - step * 8, 71 - step * 4, 130, 4);
  const roof = '158,46! 184,54 220,42 252,10! 345,10! 345,66! 210,66 174,61';
  flat(pen, (u, v) => [u - 0.6, v - 0.9], roof, '#a8689a');
  flat(pen, inPlace, roof, downward(pen, 10, 66, [DARK, '#35245a']));
  for (let rib = 0; rib < 19; rib++) {
    const [foot, top] = [190 + rib * 8.4, 254 + rib * 5];
    strokeLine(
      pen,
      plot(8, (share) => [foot + (top - foot) * share ** 0.7, 62 - 50 * share ** 1.5]),
      1,
      '#4f3a7a',
    );
    fillOval(pen, [foot, 63], 1.7, 1.7, '#6a4a88');
  }
  for (const hook of [
    [180, 61],
    [250, 82],
    [300, 82],
  ] as const)
    drawPaperLantern(pen, hook);
  drawGong(pen, 276);
}
