// The tracker's cases, which run on the stand-in's picture here and on real frames in tests/outside.
import { beforeAll, expect, test } from 'vitest';
import { Tracker } from '../../src/games/sf3/diambra/tracker';
import { type Pair, SCREEN, SIDES, type Side } from '../../src/shared/game';

const TOLERANCE = 6;
const BODY = { halfWidth: 40, top: 92, bottom: 206 };

function eachPixel(visit: (x: number, y: number, offset: number) => void) {
  for (let y = 0; y < SCREEN.height; y++)
    for (let x = 0; x < SCREEN.width; x++) visit(x, y, (y * SCREEN.width + x) * 3);
}

function mapPixels(rgb: Uint8Array, change: (pixel: number[], x: number, y: number) => number[] | false) {
  const changed = rgb.slice();
  eachPixel((x, y, offset) => changed.set(change([...rgb.subarray(offset, offset + 3)], x, y) || [], offset));
  return changed;
}

/** `load` gives the start of a round, with a red fighter and a green one centred at `centres`. */
export function trackerCases(load: () => Promise<Uint8Array> | Uint8Array, centres: Pair<number>) {
  let start: Uint8Array;
  beforeAll(async () => {
    start = Uint8Array.from(await load());
  });

  const inBody = (side: Side, x: number, y: number) =>
    Math.abs(x - centres[side]) <= BODY.halfWidth && y >= BODY.top && y < BODY.bottom;
  const pixelAt = (x: number, y: number) => [...start.subarray((y * SCREEN.width + x) * 3).subarray(0, 3)];

  /** Cuts a fighter out, fills the hole with the middle of the stage, and pastes him in front of everything. */
  function moved(side: Side, dx: number, dy = 0) {
    return mapPixels(start, (_pixel, x, y) => {
      if (inBody(side, x - dx, y - dy)) return pixelAt(x - dx, y - dy);
      return inBody(side, x, y) && pixelAt(x - centres[side] + SCREEN.width / 2, y);
    });
  }

  function trained(rgb = start) {
    const tracker = new Tracker();
    expect(tracker.learn(rgb)).toBe(true);
    return tracker;
  }

  function expectAt(sighting, x: number, airborne = false, tolerance = TOLERANCE) {
    expect(sighting?.airborne).toBe(airborne);
    expect(Math.abs(sighting.x - x)).toBeLessThanOrEqual(tolerance);
  }

  test('finds both fighters and names their colours', () => {
    const tracker = trained();
    for (const side of SIDES) expectAt(tracker.locate(start)[side], centres[side]);
    expect(SIDES.map((side) => tracker.colourName(side))).toEqual(['red', 'green']);
  });

  test.each([
    [0, -60],
    [0, 85],
    [1, 55],
    [1, -261],
  ] as const)('follows side %i moved by %i', (side, dx) => {
    const x = Math.max(BODY.halfWidth - 8, centres[side] + dx);
    expectAt(trained().locate(moved(side, x - centres[side]))[side], x);
  });

  test.each(SIDES)('sees side %i jump', (side) => {
    expectAt(trained().locate(moved(side, 20, -60))[side], centres[side] + 20, true);
  });

  test('loses, and does not invent, a fighter who has jumped out of view', () => {
    expect(trained().locate(moved(0, 0, -150))[0]).toBeNull();
  });

  test('tells overlapping fighters apart, and loses one who is hidden', () => {
    const [front, behind] = trained().locate(moved(0, centres[1] - centres[0] - 52));
    expectAt(front, centres[1] - 52);
    // A third of him is covered, and the middle of the rest is all that can be known.
    expectAt(behind, centres[1], false, 2 * TOLERANCE);
    expect(trained().locate(moved(0, centres[1] - centres[0]))).toEqual([expect.anything(), null]);
  });

  test('learns other outfits', () => {
    const recoloured = mapPixels(start, ([red, green, blue]) => [green, blue, red]);
    const tracker = trained();
    expect(tracker.locate(recoloured)).toEqual([null, null]);
    tracker.learn(recoloured);
    for (const side of SIDES) expectAt(tracker.locate(recoloured)[side], centres[side]);
    expect(tracker.colourName(0)).toBe('blue');
  });

  test('knows neither fighter when both wear one outfit', () => {
    const twins = mapPixels(start, (_pixel, x, y) => x >= SCREEN.width / 2 && pixelAt(SCREEN.width - 1 - x, y));
    const tracker = new Tracker();
    expect(tracker.learn(twins)).toBe(false);
    expect(tracker.locate(twins)).toEqual([null, null]);
  });

  test('knows nothing in a flash, even of an outfit’s colour, and recovers after it', () => {
    const tracker = trained();
    const gi = pixelAt(centres[0] + 12, 176);
    for (const flash of [() => [248, 248, 248], (pixel) => pixel.map((value) => 248 - value), () => gi]) {
      const flashed = mapPixels(start, flash);
      expect(tracker.locate(flashed)).toEqual([null, null]);
    }
    expect(tracker.learn(mapPixels(start, () => gi))).toBe(false);
    for (const side of SIDES) expectAt(tracker.locate(start)[side], centres[side]);
  });

  test('is not moved by stray pixels of an outfit’s colour', () => {
    const speckled = mapPixels(start, (_pixel, x, y) => x % 34 === 0 && y % 30 === 0 && pixelAt(centres[0] + 12, 176));
    expectAt(trained().locate(speckled)[0], centres[0]);
  });
}
