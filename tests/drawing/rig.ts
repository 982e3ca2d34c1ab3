import { OPENING } from '../../scripts/art/moments';
import type { PaintOptions } from '../../src/games/dojo/draw/dojo-painter';
import { type DojoFighter, type DojoState, SUBPIXELS } from '../../src/games/dojo/state';
import { createNodePainter } from '../../src/main/pictures/node-painter';

export interface Pixels {
  data: Uint8ClampedArray;
  width: number;
}

export function picture(state: DojoState, options?: PaintOptions, width?: number): Pixels {
  const { canvas, painter } = createNodePainter(width);
  painter.paint({ game: 'dojo', state }, options);
  return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
}

/** The middle of a round, with the fighters standing 160 pixels apart. */
export function scene(changes: Partial<DojoState> = {}, ...fighters: Partial<DojoFighter>[]): DojoState {
  const [first, second] = OPENING.fighters.map((fighter, side) => ({
    ...fighter,
    action: 'idle' as const,
    recovery: 0,
    x: (side * 160 - 80) * SUBPIXELS,
    ...fighters[side],
  }));
  return {
    ...OPENING,
    frame: 500,
    phase: 'fight',
    phaseFrame: 440,
    phaseLength: 0,
    fighters: [first, second],
    ...changes,
  };
}

/** How many pixels differ clearly. */
export function difference({ data: first }: Pixels, { data: second }: Pixels) {
  let count = 0;
  for (let at = 0; at < first.length; at += 4) {
    const gap =
      Math.abs(first[at] - second[at]) +
      Math.abs(first[at + 1] - second[at + 1]) +
      Math.abs(first[at + 2] - second[at + 2]);
    if (gap > 60) count++;
  }
  return count;
}

type Colour = (red: number, green: number, blue: number) => boolean;
export const amber: Colour = (red, green, blue) => red > 220 && green > 110 && green < 190 && blue < 90;
export const blue: Colour = (red, _, blueness) => blueness > 190 && red < 100;
export const crimson: Colour = (red, green) => red > 200 && green < 50;

export function count({ data, width }: Pixels, colour: Colour, [left, top, right, bottom]: readonly number[]) {
  let found = 0;
  for (let y = top; y < bottom; y++) {
    for (let at = (y * width + left) * 4; at < (y * width + right) * 4; at += 4) {
      if (colour(data[at], data[at + 1], data[at + 2])) found++;
    }
  }
  return found;
}

/** A pen that draws nothing, and throws at whatever a browser would reject or silently skip. */
export function strictPen(width: number, height: number) {
  let saves = 0;
  const check = (name: string, values: unknown[]) => {
    for (const value of values) {
      const badColour = typeof value === 'string' && value.startsWith('#') && !/^#([\da-f]{2}){3,4}$/.test(value);
      if (badColour || value === undefined || (typeof value === 'number' && !Number.isFinite(value)))
        throw new Error(`${name}(${values})`);
    }
  };
  const radii = { arc: [2], ellipse: [2, 3], createRadialGradient: [2, 5] };
  const gradient = { addColorStop: (...values) => check('addColorStop', values) };
  const known = { canvas: { width, height }, unrestored: () => saves, save: () => saves++, restore: () => saves-- };
  return new Proxy(known, {
    get(_, name: string) {
      known[name] ??= (...values) => {
        check(name, name.endsWith('Text') ? values.slice(1, 3) : values);
        if (radii[name]?.some((index) => values[index] < 0)) throw new Error(`${name}(${values})`);
        return gradient;
      };
      return known[name];
    },
    set(_, name: string, value) {
      check(name, [value]);
      if (name === 'lineWidth' && value <= 0) throw new Error(`lineWidth = ${value}`);
      return true;
    },
  });
}
