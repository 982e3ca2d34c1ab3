import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playBots } from '../../scripts/art/bot-match';
import { ACTIONS, moment } from '../../scripts/art/moments';
import { cameraOf } from '../../src/games/dojo/draw/camera';
import { callOf } from '../../src/games/dojo/draw/hud/calls';
import { step } from '../../src/games/dojo/engine';
import { RULES } from '../../src/games/dojo/rules';
import { type DojoState, type Impact, SUBPIXELS } from '../../src/games/dojo/state';
import { createWorld, pictureOf } from '../../src/games/dojo/world';
import { inputsOf } from '../../src/games/standard-moves';
import { createNodePainter } from '../../src/main/pictures/node-painter';
import { FramePainter } from '../../src/shared/frame-painter';
import { SCREEN, SIDES } from '../../src/shared/game';
import { expandInputs } from '../../src/shared/move-inputs';
import { NEUTRAL } from '../../src/shared/pad';
import { seededRandom } from '../../src/shared/random';
import { MOVES } from '../support/moves';
import { amber, blue, count, crimson, difference, picture, scene, strictPen } from './rig';

const match = await playBots(['master', 'rushdown'], { seed: 3, rounds: 1 });
const knockout: Impact = { kind: 'ko', frame: 500, side: 1, x: 0, y: 900, direction: 1, strength: 4, combo: 0 };

describe('the picture', () => {
  test('leaves the state as it was', () => {
    const states = match.filter((_, index) => index % 8 === 0);
    const before = structuredClone(states);
    const { painter } = createNodePainter(96);
    for (const state of states) painter.paint({ game: 'dojo', state }, { smooth: true });
    expect(states).toEqual(before);
  });

  test('depends on the state alone, whatever was painted before', () => {
    const { canvas, painter } = createNodePainter();
    for (const end of [30, 200, match.length - 140, match.length]) {
      for (const state of match.slice(end - 4, end)) painter.paint({ game: 'dojo', state });
      const after = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      expect(Buffer.from(after.data).equals(Buffer.from(picture(match[end - 1]).data))).toBe(true);
    }
  });

  test.each([131, 384, 701])('covers a canvas %i pixels wide wherever the camera goes', (width) => {
    for (const x of [-356, 0, 356]) {
      for (const y of [0, 130]) {
        for (const age of [0, 1, 2]) {
          const place = { x: x * SUBPIXELS, y: y * SUBPIXELS };
          const impacts = [knockout, { ...knockout, kind: 'fall' as const }].map((each) => ({
            ...each,
            direction: x < 0 ? 1 : -1,
          }));
          const { data } = picture(scene({ frame: 500 + age, impacts }, place, place), { bare: true }, width);
          expect(
            data.findIndex((value, at) => at % 4 === 3 && value < 250),
            `x ${x}, y ${y}, age ${age}`,
          ).toBe(-1);
        }
      }
    }
  });

  test('dresses side 0 in amber and side 1 in blue, on whichever side they stand', () => {
    const [left, right] = [
      [0, 90, 192, 205],
      [192, 90, 384, 205],
    ];
    const crossed = picture(scene({}, { x: 80 * SUBPIXELS }, { x: -80 * SUBPIXELS }));
    for (const [pixels, first, second] of [
      [picture(scene()), left, right],
      [crossed, right, left],
    ] as const) {
      expect(count(pixels, amber, first)).toBeGreaterThan(300);
      expect(count(pixels, blue, second)).toBeGreaterThan(300);
      expect(count(pixels, amber, second) + count(pixels, blue, first)).toBeLessThan(20);
    }
  });

  test("shows Street Fighter's pixels as they are", () => {
    const rgb = Uint8Array.from({ length: SCREEN.width * SCREEN.height * 3 }, (_, at) => (at * 7) % 251);
    const { canvas, painter } = createNodePainter();
    painter.paint({ game: 'dojo', state: scene() });
    painter.paint({ game: 'sf3', rgb });
    const { data } = canvas.getContext('2d').getImageData(0, 0, SCREEN.width, SCREEN.height);
    expect(Buffer.from(data.filter((_, at) => at % 4 !== 3)).equals(rgb)).toBe(true);
  });
});

describe.each(SIDES)('the actions of side %i', (side) => {
  const performing = (action, share?: number, frame = 500) => {
    const fighters = [{ x: -150 * SUBPIXELS }, { x: 150 * SUBPIXELS }];
    fighters[side] = { ...moment(action, share), ...fighters[side], facing: side === 0 ? 1 : -1 };
    return picture(scene({ frame }, ...fighters), { bare: true, reducedMotion: true }, 192);
  };

  test('each look unlike every other', () => {
    const pictures = ACTIONS.map((action) => performing(action));
    const alike = ACTIONS.flatMap((action, index) =>
      ACTIONS.slice(0, index).flatMap((other, at) =>
        difference(pictures[index], pictures[at]) < 100 ? [`${action}, ${other}`] : [],
      ),
    );
    expect(alike).toEqual([]);
  });

  test('each move as they play', () => {
    const still = ACTIONS.filter((action) => difference(performing(action, 0), performing(action, 0.75, 514)) < 20);
    expect(still).toEqual([]);
  });
});

test('every state that play reaches can be drawn', () => {
  const seen = new Set<string>();
  const [superArts, healths] = [fc.constantFrom(1, 2, 3), fc.constantFrom(30, RULES.health)];
  const playable = fc.property(fc.nat(), superArts, healths, fc.boolean(), (seed, superArt, health, reducedMotion) => {
    const random = seededRandom(seed);
    const world = createWorld({ ...RULES, health }, { seed, superArt, rounds: 1, roundSeconds: 8 });
    const pen = strictPen(500, 292);
    const painter = new FramePainter(pen, strictPen);
    const plans = [[], []];
    while (world.phase !== 'over') {
      for (const [side, plan] of plans.entries()) {
        world.fighters[side].meter = world.stockSize;
        const move = MOVES[Math.floor(random() * MOVES.length)];
        if (plan.length === 0)
          plan.push(...expandInputs(inputsOf(move, superArt), world.fighters[side].facing), ...Array(12).fill(NEUTRAL));
      }
      step(world, [plans[0].shift(), plans[1].shift()]);
      painter.paint({ game: 'dojo', state: pictureOf(world) }, { smooth: true, reducedMotion, names: ['a', 'b'] });
      for (const sight of [world.roundEnd, world.superFreeze > 0 && 'super', world.fireballs.length > 0 && 'ball'])
        seen.add(sight);
    }
    expect(pen.unrestored()).toBe(0);
  });
  fc.assert(playable, { numRuns: 6, seed: 1 });
  expect([...seen]).toEqual(expect.arrayContaining(['ko', 'time', 'super', 'ball']));
});

test('every frame of every action can be drawn', () => {
  const painter = new FramePainter(strictPen(500, 292), strictPen);
  for (const action of ACTIONS) {
    for (let share = 0; share <= 1; share += 1 / 16) {
      const state = scene({}, moment(action, share), moment(action, 1 - share));
      expect(() => painter.paint({ game: 'dojo', state }), action).not.toThrow();
    }
  }
});

describe('the gauges', () => {
  const bar = [20, 14, 180, 15];
  const hurt = (ago: number) => picture(scene({}, { health: 40, healthBeforeCombo: 120, lastHurtFrame: 500 - ago }));

  test('fill in proportion to health', () => {
    expect(count(picture(scene({}, { health: 80 })), amber, bar) / count(picture(scene()), amber, bar)).toBeCloseTo(
      0.5,
      1,
    );
  });

  test('hold lost health for a moment, then drain it', () => {
    const [held, draining, drained] = [20, 46, 90].map((ago) => count(hurt(ago), crimson, [40, 14, 170, 15]));
    expect(held).toBeGreaterThan(60);
    expect(draining).toBeLessThan(held - 10);
    expect(draining).toBeGreaterThan(10);
    expect(drained).toBe(0);
  });

  test('keep a long name on its own side', () => {
    const [plain, named] = [
      ['', ''],
      ['W'.repeat(5000), ''],
    ].map((names) => picture(scene(), { names }));
    const white = (red, green, blueness) => red + green + blueness > 600;
    expect(difference(plain, named)).toBeGreaterThan(100);
    expect(count(named, white, [145, 20, 384, 34])).toBe(count(plain, white, [145, 20, 384, 34]));
  });
});

test.each<[Partial<DojoState>, string | undefined, string?]>([
  [{ phase: 'intro', round: 2 }, 'ROUND 2'],
  [{ phase: 'intro', round: 3 }, 'FINAL ROUND'],
  [{ phase: 'intro', round: 1, roundsToWin: 1 }, 'ROUND 1'],
  [{ phaseFrame: 3 }, 'FIGHT!'],
  [{}, undefined],
  [{ phase: 'outro', phaseFrame: 9, roundEnd: 'double-ko' }, 'DOUBLE K.O.'],
  [{ phase: 'outro', phaseFrame: 9, roundEnd: 'time' }, 'TIME'],
  [{ phase: 'outro', phaseFrame: 99, roundEnd: 'time' }, 'DRAW'],
  [{ phase: 'outro', phaseFrame: 99, roundEnd: 'ko', roundWinner: 1 }, 'PERFECT', 'Blue'],
  [{ phase: 'over', roundWinner: 1, winner: 0 }, 'WINS THE MATCH', 'Amber'],
])('the announcer calls %j as %s', (changes, text, lead) => {
  const call = callOf(scene(changes), ['Amber', 'Blue']);
  expect([call?.text, call?.lead]).toEqual([text, lead]);
});

describe('reduced motion', () => {
  test('keeps the camera still under a blow', () => {
    const struck = scene({ impacts: [knockout] });
    expect(cameraOf(struck).shake).not.toEqual([0, 0]);
    expect(cameraOf(struck, true).shake).toEqual([0, 0]);
  });

  test('does not flash at a knockout', () => {
    const state = scene({ phase: 'outro', phaseFrame: 0, roundEnd: 'ko' }, {}, { health: 0 });
    const bright = (reducedMotion) =>
      count(picture(state, { reducedMotion, bare: true }), (red) => red > 170, [0, 0, 384, 40]);
    expect(bright(false)).toBeGreaterThan(10_000);
    expect(bright(true)).toBeLessThan(1000);
  });
});
