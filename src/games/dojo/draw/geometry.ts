export type Point = readonly [x: number, y: number];

/** Carries a point from a part's own coordinates to the picture's. */
export type Place = (u: number, v: number) => Point;

export const TURN = Math.PI * 2;
export const DEGREE = Math.PI / 180;

export const inPlace: Place = (u, v) => [u, v];

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function mixPoints(from: Point, to: Point, share: number): Point {
  return [mix(from[0], to[0], share), mix(from[1], to[1], share)];
}

/** How far a value has come between two others, from 0 to 1. */
export function progress(value: number, start: number, end: number): number {
  return clamp((value - start) / (end - start), 0, 1);
}

export type Ease = (share: number) => number;
export const easeIn: Ease = (share) => share * share;
export const easeOut: Ease = (share) => 1 - (1 - share) ** 3;
export const easeInOut: Ease = (share) => share * share * (3 - 2 * share);

/** The remainder that is never negative. */
export function wrap(value: number, period: number): number {
  return value - Math.floor(value / period) * period;
}

export function polar(angle: number, radius: number): Point {
  return [Math.cos(angle) * radius, Math.sin(angle) * radius];
}

export function angleBetween(from: Point, to: Point): number {
  return Math.atan2(to[1] - from[1], to[0] - from[0]);
}

export function placeAt([x, y]: Point, angle = 0, scale = 1): Place {
  const [cos, sin] = polar(angle, scale);
  return (u, v) => [x + u * cos - v * sin, y + u * sin + v * cos];
}

/** u runs from 0 to 10 along a bone, however it is stretched, and v is in pixels across it. */
export function placeAlong(from: Point, to: Point, girth = 1): Place {
  const [cos, sin] = polar(angleBetween(from, to), girth);
  return (u, v) => [mix(from[0], to[0], u / 10) - v * sin, mix(from[1], to[1], u / 10) + v * cos];
}

/** Reads a curve given by evenly spaced values, at a share of its length. */
export function sampleCurve(values: readonly number[], share: number): number {
  const position = clamp(share, 0, 1) * (values.length - 1);
  return mix(values[Math.floor(position)] ?? 0, values[Math.ceil(position)] ?? 0, position % 1);
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Points along a curve, which is given as a function of 0 to 1. */
export function plot(steps: number, curve: (share: number) => Point): Point[] {
  return times(steps + 1, (step) => curve(step / steps));
}
