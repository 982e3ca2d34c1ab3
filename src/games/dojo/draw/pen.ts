import type { MakeCanvas, Pen } from '../../module';
import { type Point, TURN } from './geometry';

export type { MakeCanvas, Pen };

export type Paint = string | CanvasGradient;

export type Box = readonly [left: number, top: number, width: number, height: number];

/** Adds opacity to a `#rrggbb` colour. */
export function faded(colour: string, opacity: number): string {
  const alpha = Math.round(opacity * 255).toString(16);
  return colour + alpha.padStart(2, '0');
}

function withStops(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  for (const [index, colour] of colours.entries()) gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

export function gradient(pen: Pen, from: Point, to: Point, colours: readonly string[]): CanvasGradient {
  return withStops(pen.createLinearGradient(...from, ...to), colours);
}

export function downward(pen: Pen, top: number, bottom: number, colours: readonly string[]): CanvasGradient {
  return gradient(pen, [0, top], [0, bottom], colours);
}

export function fillBox(pen: Pen, box: Box, paint: Paint): void {
  pen.fillStyle = paint;
  pen.fillRect(...box);
}

export function tracePolygon(pen: Pen, points: readonly Point[]): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.closePath();
}

export function fillPolygon(pen: Pen, points: readonly Point[], paint: Paint): void {
  tracePolygon(pen, points);
  pen.fillStyle = paint;
  pen.fill();
}

export function fillOval(pen: Pen, [x, y]: Point, radiusX: number, radiusY: number, paint: Paint, angle = 0): void {
  pen.beginPath();
  pen.ellipse(x, y, radiusX, radiusY, angle, 0, TURN);
  pen.fillStyle = paint;
  pen.fill();
}

export function strokePath(pen: Pen, width: number, paint: Paint): void {
  pen.lineWidth = width;
  pen.strokeStyle = paint;
  pen.stroke();
}

export function strokeOval(
  pen: Pen,
  [x, y]: Point,
  radiusX: number,
  radiusY: number,
  width: number,
  paint: Paint,
): void {
  pen.beginPath();
  pen.ellipse(x, y, radiusX, radiusY, 0, 0, TURN);
  strokePath(pen, width, paint);
}

/** Soft light, at a fraction of the cost of a blur. */
export function glow(pen: Pen, [x, y]: Point, radius: number, colour: string, opacity: number): void {
  const falloff = [1, 0.45, 0.14, 0].map((share) => faded(colour, opacity * share));
  fillOval(pen, [x, y], radius, radius, withStops(pen.createRadialGradient(x, y, 0, x, y, radius), falloff));
}

/** A glow squashed into an oval. */
export function pool(pen: Pen, centre: Point, radii: Point, colour: string, opacity: number): void {
  drawAt(pen, centre, radii, () => glow(pen, [0, 0], 1, colour, opacity));
}

export function strokeLine(pen: Pen, points: readonly Point[], width: number, paint: Paint): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  strokePath(pen, width, paint);
}

/** Draws with the origin moved and the axes scaled, then puts everything about the pen back. */
export function drawAt(pen: Pen, [x, y]: Point, [scaleX, scaleY]: Point, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(scaleX, scaleY);
  draw();
  pen.restore();
}

/** Draws once into a canvas of its own, to be stamped on later frames. */
export type Bake = (box: Box, draw: (pen: Pen) => void) => Sprite;

export function baker(makeCanvas: MakeCanvas, scale: number): Bake {
  return (box, draw) => {
    const [left, top] = [Math.floor(box[0] * scale), Math.floor(box[1] * scale)];
    const pen = makeCanvas(Math.ceil(box[2] * scale) + 1, Math.ceil(box[3] * scale) + 1);
    pen.setTransform(scale, 0, 0, scale, -left, -top);
    pen.lineCap = 'round';
    pen.lineJoin = 'round';
    draw(pen);
    return { image: pen.canvas, left, top, scale };
  };
}

export interface Sprite {
  image: CanvasImageSource;
  /** In the picture's pixels. */
  left: number;
  top: number;
  scale: number;
}

/** Copies a sprite to whole pixels, which is several times faster than resampling it, and sharper. */
export function stamp(pen: Pen, { image, left, top, scale }: Sprite, [x, y]: Point = [0, 0]): void {
  pen.save();
  pen.resetTransform();
  pen.imageSmoothingEnabled = false;
  pen.drawImage(image, left + Math.round(x * scale), top + Math.round(y * scale));
  pen.restore();
}
