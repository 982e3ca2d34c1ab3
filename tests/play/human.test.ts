import { describe, expect, test } from 'vitest';
import type { Game } from '../../src/main/match/game';
import { createHumanPlayer } from '../../src/main/match/players/human';
import { bySide, SIDES, type Side } from '../../src/shared/game';
import type { Move } from '../../src/shared/moves';
import { NEUTRAL, PAD } from '../../src/shared/pad';
import { sf3Match } from '../sf3/rig';
import { openDojo } from '../support/dojo';

/** A game, and the attack that a fighter is really making in it, which Street Fighter itself does not tell. */
const GAMES = {
  async dojo() {
    const game = await openDojo();
    while (game.state.phase === 'intro') game.step([NEUTRAL, NEUTRAL]);
    return { game, attackOf: (side: Side) => game.state.fighters[side].attack };
  },
  async sf3() {
    const { game, world } = await sf3Match();
    return { game, attackOf: (side: Side) => world().fighters[side].row?.move ?? null };
  },
};

function seat({ game, attackOf }: { game: Game; attackOf(side: Side): Move | null }, side: Side = 0) {
  const announced: Move[] = [];
  const attacks: Move[] = [];
  const human = createHumanPlayer({ side, game, onMove: (move) => announced.push(move) });
  async function run(steps: number) {
    for (let step = 0; step < steps; step++) {
      const before = attackOf(side);
      await game.step(bySide((other) => (other === side ? human.poll() : NEUTRAL)));
      const now = attackOf(side);
      if (now && now !== before) attacks.push(now);
    }
  }
  const press = (...pads: number[]) => {
    for (const pad of pads) human.input({ pad });
  };
  return { game, human, announced, attacks, run, press };
}

describe.each(['dojo', 'sf3'] as const)('in %s', (name) => {
  test('a tap that begins and ends between two frames is played', async () => {
    const { press, run, attacks } = seat(await GAMES[name]());
    press(PAD.hk, NEUTRAL);
    await run(50);
    expect(attacks).toEqual(['High Kick']);
  });

  test.each(SIDES)('so is a whole motion, on side %i', async (side) => {
    const { press, run, attacks } = seat(await GAMES[name](), side);
    const forward = side === 0 ? PAD.right : PAD.left;
    press(PAD.down, PAD.down | forward, forward, forward | PAD.mp, forward, NEUTRAL);
    await run(20);
    expect(attacks).toEqual(['Fireball']);
  });

  test.each(SIDES)('one button gives each special on side %i, whatever the stick is doing', async (side) => {
    const { human, run, attacks, announced } = seat(await GAMES[name](), side);
    const specials = ['Fireball', 'Megapunch', 'Hurricane'] as const;
    for (const special of ['fireball', 'uppercut', 'hurricane'] as const) {
      human.input({ pad: PAD.left });
      await run(8);
      human.input({ pad: PAD.left, special });
      human.input({ pad: NEUTRAL });
      await run(100);
    }
    expect([attacks, announced]).toEqual([specials, specials]);
  });

  test('the super art button does nothing without a stock', async () => {
    const { human, run, attacks } = seat(await GAMES[name]());
    human.input({ pad: NEUTRAL, special: 'super' });
    await run(40);
    expect(attacks).toEqual([]);
  });
});

test('two buttons pressed between the same two frames go in together', async () => {
  const { press, run, attacks, announced } = seat(await GAMES.dojo());
  press(PAD.lp, PAD.lp | PAD.lk, PAD.lk, NEUTRAL);
  await run(30);
  expect([attacks, announced]).toEqual([['Throw'], ['Throw']]);
});

test('a special waits briefly for the fighter to be free, and is then forgotten', async () => {
  const after = async (steps: number) => {
    const { human, press, run, attacks } = seat(await GAMES.dojo());
    press(PAD.hk, NEUTRAL);
    await run(steps);
    human.input({ pad: NEUTRAL, special: 'fireball' });
    await run(60);
    return attacks;
  };
  expect([await after(25), await after(5)]).toEqual([['High Kick', 'Fireball'], ['High Kick']]);
});

test.each([1, 4, 10, 16])('a special pressed %i frames into a punch that lands cancels it', async (frames) => {
  const { game, human, press, run } = seat(await GAMES.dojo());
  press(PAD.right);
  await run(70);
  press(NEUTRAL, PAD.mp, NEUTRAL);
  await run(frames);
  human.input({ pad: NEUTRAL, special: 'fireball' });
  await run(70);
  // The second hit of a combo is scaled down from 11.
  expect(game.state.fighters[1].health).toBe(160 - 13 - 10);
});

test('a direction held before the round starts counts at once, and taps made then do not', async () => {
  const game = await openDojo();
  const { press, run, attacks } = seat({ game, attackOf: (side) => game.state.fighters[side].attack });
  const start = game.state.fighters[0].x!;
  press(PAD.hp, NEUTRAL, PAD.right);
  await run(65);
  expect([attacks, game.state.fighters[0].x! > start]).toEqual([[], true]);
});
