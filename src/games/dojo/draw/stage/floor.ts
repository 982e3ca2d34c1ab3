import { seededRandom } from '../../../../shared/random';
import { type Camera, FEET, HORIZON, onFloor } from '../camera';
import { mix, type Point, plot, polar, TURN } from '../geometry';
import {
  type Box,
  downward,
  faded,
  fillBox,
  fillOval,
  fillPolygon,
  type Pen,
  pool,
  type Sprite,
  strokeLine,
} from '../pen';
import { LAMPLIGHT } from './distance';
import { LAMPS, TERRACE, TERRACE_NEARNESS } from './terrace';

const FRONT_NEARNESS = 1.31;
const REACH = 452;
const PLANK = 20;
const DEPTH = FEET - HORIZON;

export const FLOOR_BOX: Box = [-REACH, TERRACE - 1, REACH * 2, (FRONT_NEARNESS - TERRACE_NEARNESS) * DEPTH + 1];

function seen(x: number, nearness: number): Point {
  return [x * nearness, HORIZON + DEPTH * nearness];
}

function strip(left: number, right: number, back: number, front: number): Point[] {
  return [seen(left, back), seen(right, back), seen(right, front), seen(left, front)];
}

function drawPlanks(pen: Pen): void {
  const random = seededRandom(2);
  for (let x = -480; x < 480; x += PLANK) {
    const joint = mix(TERRACE_NEARNESS, FRONT_NEARNESS, random());
    for (const [back, front] of [
      [TERRACE_NEARNESS, joint],
      [joint, FRONT_NEARNESS],
    ] as const) {
      fillPolygon(
        pen,
        strip(x, x + PLANK, back, front),
        faded(random() < 0.5 ? '#ffb0a0' : '#170c22', random() * 0.09),
      );
    }
    for (let grain = 0; grain < 5; grain++) {
      const [across, from] = [x + random() * PLANK, mix(TERRACE_NEARNESS, 1.2, random())];
      strokeLine(pen, [seen(across, from), seen(across, from + 0.08 + random() * 0.2)], 0.35, '#1e0f2a30');
    }
    strokeLine(pen, [seen(x, joint), seen(x + PLANK, joint)], 0.4, '#1e0f2a70');
    strokeLine(pen, [seen(x, TERRACE_NEARNESS), seen(x, FRONT_NEARNESS)], 0.6, '#1e0f2a90');
    strokeLine(pen, [seen(x + 0.8, TERRACE_NEARNESS), seen(x + 0.8, FRONT_NEARNESS)], 0.35, '#ffb0a022');
  }
}

function ring(radius: number): Point[] {
  return plot(72, (share) => {
    const [x, depth] = polar(share * TURN, radius);
    return seen(x, 1 / (1 - depth / 1000));
  });
}

export function drawFloor(pen: Pen): void {
  const random = seededRandom(9);
  fillBox(
    pen,
    [-REACH, TERRACE - 1, REACH * 2, 64],
    downward(pen, TERRACE, 230, ['#74405e', '#5e3350', '#40233f', '#25152e']),
  );
  pool(pen, [20, 188], [210, 30], '#ff9fae', 0.32);
  drawPlanks(pen);
  fillPolygon(pen, ring(150), '#ffd9c60d');
  strokeLine(pen, ring(150), 1.5, '#ffd9c64a');
  strokeLine(pen, ring(136), 0.5, '#ffd9c640');
  for (const x of [-34, 30]) fillPolygon(pen, strip(x, x + 4, 0.94, 1.06), '#ffd9c640');
  fillBox(pen, [-REACH, TERRACE - 1, REACH * 2, 10], downward(pen, TERRACE, TERRACE + 9, ['#170c22a0', '#170c2200']));
  for (const x of [...LAMPS, 280]) pool(pen, [x * 1.1, TERRACE + 10], [x > 200 ? 84 : 40, 10], LAMPLIGHT, 0.34);
  for (let petal = 0; petal < 150; petal++) {
    const spot = seen(-440 + random() ** 2.4 * 800, mix(TERRACE_NEARNESS + 0.02, 1.25, random()));
    fillOval(pen, spot, 1.2, 0.45, faded('#e585a6', 0.3 + random() * 0.4), random() - 0.5);
  }
}

/** Each row of a flat floor slides by its own nearness, which is a shear: so one picture serves every camera. */
export function stampFloor(pen: Pen, { image, left, top, scale }: Sprite, camera: Camera): void {
  const [x, y] = onFloor(camera, 0, 0);
  const [shear, stretch] = [-camera.x / DEPTH, 1 + camera.rise / DEPTH];
  pen.save();
  pen.transform(1 / scale, 0, shear / scale, stretch / scale, x - shear * HORIZON, y - stretch * HORIZON);
  pen.imageSmoothingEnabled = true;
  pen.drawImage(image, left, top);
  pen.restore();
}
