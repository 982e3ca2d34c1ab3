import type { Place, Point } from './geometry';
import { INK } from './palette';
import { type Paint, type Pen, strokePath } from './pen';

/**
 * An outline, as the control points of a smooth curve: `'0,4 6,5! 9,0~'`. A `!` makes a corner. A `~` leaves the edge
 * without ink or shade, so that the part melts into the one beneath it.
 */
export type Shape = string;

export interface Vertex {
  x: number;
  y: number;
  corner: boolean;
  open: boolean;
}

/** The three flat tones of cel shading. */
export interface Material {
  lit: string;
  shade: string;
  rim: string;
}

/** In a figure's coordinates, where y is up: lanterns from the front, and moonlight from behind. */
const KEY_LIGHT: Point = [0.62, 0.78];
const RIM_LIGHT: Point = [-0.94, 0.34];
const INK_WIDTH = 0.7;
const RIM_WIDTH = 0.85;

const parsed = new Map<Shape, readonly Vertex[]>();

function vertices(place: Place, shape: Shape): Vertex[] {
  let local = parsed.get(shape);
  if (!local) {
    local = shape.split(' ').map((word) => {
      const [x = 0, y = 0] = word.split(',').map(Number.parseFloat);
      return { x, y, corner: word.includes('!'), open: word.includes('~') };
    });
    parsed.set(shape, local);
  }
  return local.map(({ x: u, y: v, corner, open }) => {
    const [x, y] = place(u, v);
    return { x, y, corner, open };
  });
}

function vertex([x, y]: Point, corner = false): Vertex {
  return { x, y, corner, open: false };
}

function traceLoop(pen: Pen, loop: readonly Vertex[]): void {
  const [first] = loop;
  const last = loop.at(-1);
  if (!first || !last) return;
  pen.beginPath();
  pen.moveTo((last.x + first.x) / 2, (last.y + first.y) / 2);
  loop.forEach(({ x, y, corner }, index) => {
    const next = loop[index + 1] ?? first;
    if (corner) pen.lineTo(x, y);
    if (!corner) pen.quadraticCurveTo(x, y, (x + next.x) / 2, (y + next.y) / 2);
    else if (!next.corner) pen.lineTo((x + next.x) / 2, (y + next.y) / 2);
  });
}

export function fillLoop(pen: Pen, loop: readonly Vertex[], paint: Paint): void {
  traceLoop(pen, loop);
  pen.fillStyle = paint;
  pen.fill();
}

/** One colour, with no ink. */
export function flat(pen: Pen, place: Place, shape: Shape, paint: Paint): void {
  fillLoop(pen, vertices(place, shape), paint);
}

/** Open curves, such as folds and muscles, separated by ` | `. */
export function lines(pen: Pen, place: Place, shapes: Shape, width: number, paint: Paint): void {
  pen.beginPath();
  for (const shape of shapes.split(' | ')) {
    const points = vertices(place, shape);
    points.forEach(({ x, y, corner }, index) => {
      const next = points[index + 1];
      if (index === 0) pen.moveTo(x, y);
      else if (!next || corner) pen.lineTo(x, y);
      else if (index === points.length - 2) pen.quadraticCurveTo(x, y, next.x, next.y);
      else pen.quadraticCurveTo(x, y, (x + next.x) / 2, (y + next.y) / 2);
    });
  }
  strokePath(pen, width, paint);
}

function outwardNormals(loop: readonly Vertex[]): Point[] {
  let area = 0;
  const tangents = loop.map((point, index): Point => {
    const before = loop.at(index - 1) ?? point;
    const after = loop[(index + 1) % loop.length] ?? point;
    area += point.x * after.y - after.x * point.y;
    return [after.x - before.x, after.y - before.y];
  });
  return tangents.map(([x, y]) => {
    const length = (Math.sqrt(x * x + y * y) || 1) * (area < 0 ? -1 : 1);
    return [y / length, -x / length];
  });
}

/**
 * Inks and cel-shades a form whose shadow reaches `depth` pixels in. Each tone is the same outline, pulled in where it
 * faces away from that tone's light, so any form is lit rightly at any angle with no clipping or gradient.
 */
export function solidLoop(pen: Pen, loop: readonly Vertex[], material: Material, depth: number): void {
  const normals = outwardNormals(loop);
  const layer = (colour: string, openInset: number, inset: (dark: number, rim: number) => number): void => {
    const moved = loop.map(({ x, y, corner, open }, index) => {
      const [normalX, normalY] = normals[index] ?? [0, 0];
      const dark = Math.max(0, 0.3 - normalX * KEY_LIGHT[0] - normalY * KEY_LIGHT[1]);
      const rim = Math.max(0, normalX * RIM_LIGHT[0] + normalY * RIM_LIGHT[1]) * RIM_WIDTH;
      const distance = open ? openInset : inset(dark, rim);
      return { x: x - normalX * distance, y: y - normalY * distance, corner, open };
    });
    fillLoop(pen, moved, colour);
  };
  layer(INK, 0.9, (dark) => -INK_WIDTH - dark * 0.25);
  // Small parts are too thin to show a rim.
  const rimmed = depth >= 2;
  if (rimmed) layer(material.rim, 0.7, () => 0);
  if (depth > 0) layer(material.shade, 0.4, (_, rim) => (rimmed ? rim : 0));
  layer(material.lit, 0, (dark, rim) => dark * depth + (rimmed ? rim : 0));
}

export function solid(pen: Pen, place: Place, shape: Shape, material: Material, depth: number): void {
  solidLoop(pen, vertices(place, shape), material, depth);
}

/** A band along a path, as wide at each point as `halfWidth` says for that share of its length. */
export function band(path: readonly Point[], halfWidth: (share: number) => number): Vertex[] {
  const edge = (sign: number): Vertex[] =>
    path.map((point, index) => {
      const [before, after] = [path[index - 1] ?? point, path[index + 1] ?? point];
      const [alongX, alongY] = [after[0] - before[0], after[1] - before[1]];
      const reach = (sign * halfWidth(index / (path.length - 1))) / (Math.hypot(alongX, alongY) || 1);
      return vertex([point[0] - alongY * reach, point[1] + alongX * reach], index === path.length - 1);
    });
  return [...edge(1), ...edge(-1).reverse()];
}
