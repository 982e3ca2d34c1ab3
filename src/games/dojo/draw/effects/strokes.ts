import { mixPoints, type Point, plot, polar, TURN, times } from '../geometry';
import { type Energy, WHITE } from '../palette';
import { fillPolygon, type Paint, type Pen } from '../pen';
import { band, fillLoop } from '../shapes';

type Curve = (share: number) => Point;

export function bezier(from: Point, control: Point, to: Point): Curve {
  return (share) => mixPoints(mixPoints(from, control, share), mixPoints(control, to, share), share);
}

/** A brush stroke that swells towards its end. `tail` is the share of it that has already faded. */
export function swoosh(pen: Pen, curve: Curve, halfWidth: number, paint: Paint, tail = 0): void {
  const path = plot(12, (share) => curve(tail + (1 - tail) * share));
  fillLoop(
    pen,
    band(path, (share) => halfWidth * Math.sin(share ** 2 * Math.PI)),
    paint,
  );
}

/** Rays of the given lengths round a hub. */
export function star(pen: Pen, [x, y]: Point, rays: readonly number[], hub: number, angle: number, paint: Paint): void {
  const points = times(rays.length * 2, (index): Point => {
    const [across, up] = polar(angle + (index * TURN) / (rays.length * 2), index % 2 ? hub : (rays[index / 2] ?? 0));
    return [x + across, y + up];
  });
  fillPolygon(pen, points, paint);
}

const FLAME_LAYERS = [
  { tone: 'deep', girth: 1, reach: 1 },
  { tone: 'main', girth: 0.8, reach: 0.74 },
  { tone: 'pale', girth: 0.58, reach: 0.44 },
  { tone: 'white', girth: 0.38, reach: 0.16 },
] as const;
const TONGUES = [0.42, 0.78, 1, 0.7, 0.48];

/** A comet whose head is at the origin, and whose tongues stream towards negative x. */
export function flame(pen: Pen, energy: Energy, radius: number, length: number, time: number): void {
  for (const [layer, { tone, girth, reach }] of FLAME_LAYERS.entries()) {
    const size = radius * girth;
    const nose = radius * (1 - girth) * 0.45;
    pen.beginPath();
    pen.arc(nose, 0, size, -Math.PI / 2, Math.PI / 2);
    for (const [index, tongue] of TONGUES.entries()) {
      const phase = time * 0.55 + index * 2.4 + layer;
      const lane = (edge: number): number => size * (1 - (2 * (index + edge)) / TONGUES.length);
      const tip = nose - size * 0.4 - length * reach * tongue * (0.85 + 0.2 * Math.sin(phase));
      const lick = Math.cos(phase * 0.8) * size * 0.22;
      const notch = index === TONGUES.length - 1 ? nose : nose - size * 0.6 - length * reach * 0.24;
      pen.quadraticCurveTo(tip * 0.5, lane(0) - lick * 0.4, tip, lane(0.5) * 0.85 + lick);
      pen.quadraticCurveTo(tip * 0.6, lane(0.8) - lick * 0.4, notch, lane(1));
    }
    pen.fillStyle = tone === 'white' ? WHITE : energy[tone];
    pen.fill();
  }
}
