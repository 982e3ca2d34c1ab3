import fc from 'fast-check';
import { expect, test } from 'vitest';
import { step } from '../../src/games/dojo/engine';
import { busyFrames } from '../../src/games/dojo/observe';
import { RULES, STAGED_RULES } from '../../src/games/dojo/rules';
import { ATTACK_ACTIONS, BODY_ACTIONS, type DojoState, STAGE, SUBPIXELS } from '../../src/games/dojo/state';
import { createWorld, type DojoSetup, pictureOf } from '../../src/games/dojo/world';
import { inputsOf } from '../../src/games/standard-moves';
import { type Pair, SIDES } from '../../src/shared/game';
import { expandInputs } from '../../src/shared/move-inputs';
import { PAD, type Pad } from '../../src/shared/pad';
import { SUPER_ARTS } from '../support/dojo';
import { isAttack, MOVES } from '../support/moves';
import { brawl } from './brawl';
import { Scene, WALL } from './scene';

const setups: fc.Arbitrary<DojoSetup> = fc.record({
  seed: fc.nat(),
  rounds: fc.constantFrom(1 as const, 3 as const),
  roundSeconds: fc.integer({ min: 5, max: 60 }),
  superArt: fc.constantFrom(...SUPER_ARTS),
});

function mirrorPad(pad: Pad) {
  return (pad & ~(PAD.left | PAD.right)) | (pad & PAD.left ? PAD.right : 0) | (pad & PAD.right ? PAD.left : 0);
}

/** The state as one seat sees it, with that seat first and on the left. */
function seenBy(seat: number, state: DojoState) {
  const flip = (value: number) => (seat === 0 ? value : 0 - value);
  const side = (value: number | null) => (value === null ? null : value ^ seat);
  const sorted = (items: object[]) => items.map((item) => JSON.stringify(item)).sort();
  return JSON.stringify({
    ...state,
    winner: side(state.winner),
    roundWinner: side(state.roundWinner),
    fighters: [state.fighters[seat]!, state.fighters[1 - seat]!].map((fighter) => ({
      ...fighter,
      x: flip(fighter.x),
      vx: flip(fighter.vx),
      facing: flip(fighter.facing),
    })),
    fireballs: sorted(state.fireballs.map((it) => ({ ...it, owner: side(it.owner), x: flip(it.x), vx: flip(it.vx) }))),
    impacts: sorted(
      state.impacts
        .filter(({ frame }) => frame === state.frame)
        .map((it) => ({ ...it, side: side(it.side), x: flip(it.x), direction: flip(it.direction) })),
    ),
  });
}

function replayBeside(setup: DojoSetup, seat: number, change: (pads: Pair<Pad>) => Pair<Pad>) {
  // An opening is not its own mirror image. A pair of matches evens that out by swapping the sides.
  const rules = seat === 0 ? RULES : STAGED_RULES;
  const twin = createWorld(rules, setup);
  brawl(
    setup,
    (world, pads) => {
      step(twin, change(pads));
      const [original, copy] = [seenBy(0, pictureOf(world)), seenBy(seat, pictureOf(twin))];
      if (copy !== original) expect(JSON.parse(copy)).toEqual(JSON.parse(original));
    },
    rules,
  );
  expect(twin.phase).toBe('over');
}

test('swapping the seats mirrors every frame exactly', () => {
  const swap = ([first, second]: Pair<Pad>) => [mirrorPad(second), mirrorPad(first)] as const;
  fc.assert(
    fc.property(setups, (setup) => replayBeside(setup, 1, swap)),
    { seed: 1, numRuns: 12, endOnFailure: true },
  );
});

test('a seed and its inputs give the same match again', () => {
  fc.assert(
    fc.property(setups, (setup) => replayBeside(setup, 0, (pads) => pads)),
    { seed: 2, numRuns: 2, endOnFailure: true },
  );
});

function isWhole(value: unknown): boolean {
  if (typeof value === 'number') return Object.is(value, value | 0);
  return typeof value !== 'object' || value === null || Object.values(value).every(isWhole);
}

function isLawful(state: DojoState) {
  const [first, second] = state.fighters;
  const within = (value: number, most: number) => value >= 0 && value <= most;
  const fighterIsLawful = ({ x, y, health, meter, stun }: typeof first) =>
    within(Math.abs(x), WALL * SUBPIXELS) &&
    within(y, 280 * SUBPIXELS) &&
    within(health, RULES.health) &&
    within(meter, state.stockSize * state.maxStocks) &&
    within(stun, state.maxStun);
  return state.fighters.every(fighterIsLawful) && within(Math.abs(first.x - second.x), STAGE.maxDistance * SUBPIXELS);
}

test('the state stays whole numbers within their bounds, through every action there is', () => {
  const seen = new Set<string>();
  // Mashers almost never fill the real stun bar.
  const easilyStunned = { ...RULES, maxStun: 32 };
  const holds = (setup: DojoSetup) => {
    brawl(
      setup,
      (world) => {
        const state = pictureOf(world);
        for (const { action } of state.fighters) seen.add(action);
        if (!isWhole(state) || !isLawful(state)) expect.fail(JSON.stringify(state.fighters));
      },
      easilyStunned,
    );
  };
  const bestOfThree = setups.map((setup) => ({ ...setup, rounds: 3 as const }));
  fc.assert(fc.property(fc.noBias(bestOfThree), holds), { seed: 5, numRuns: 50, endOnFailure: true });
  expect(seen).toEqual(new Set([...BODY_ACTIONS, ...ATTACK_ACTIONS]));
});

test('an attack’s inputs give that attack, from either side and straight after any other move', () => {
  for (const superArt of SUPER_ARTS) {
    for (const side of SIDES) {
      for (const before of MOVES) {
        for (const move of MOVES.filter(isAttack)) {
          const { world } = new Scene({ superArt, distance: 320 });
          const fighter = world.fighters[side];
          const played = [before, move].map((next) => {
            const started = new Set<string>();
            const press = (pad: Pad) => {
              world.fireballs = [];
              step(world, side === 0 ? [pad, 0] : [0, pad]);
              if (fighter.row) started.add(fighter.row.move);
            };
            fighter.meter = world.stockSize;
            for (const pad of expandInputs(inputsOf(next, superArt), fighter.facing)) press(pad);
            while (busyFrames(world, fighter) > 0) press(0);
            return [...started];
          });
          expect(played[1], `${move} after ${before}, side ${side}, super art ${superArt}`).toEqual([move]);
        }
      }
    }
  }
});
