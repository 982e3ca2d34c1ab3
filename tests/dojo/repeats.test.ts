import { expect, test } from 'vitest';
import { SUBPIXELS } from '../../src/games/dojo/state';
import { bot, loop, openDojo, playOut } from '../support/dojo';

/** Side 0 sweeps side 1 once, which as a fresh attack first takes 25 off their staleness. */
async function sweep(staleness: [number, number]) {
  const game = await openDojo({ rounds: 1 });
  while (game.state.phase !== 'fight' || game.state.fighters[0].busyFrames > 0) game.step([0, 0]);
  game.arrange(({ fighters }) => {
    fighters[1].x = fighters[0].x + 60 * SUBPIXELS;
    for (const fighter of fighters) fighter.staleness = staleness[fighter.side];
  });
  const pads = game.startMove(0, 'Sweep');
  for (let frame = 0; frame < 20; frame++) game.step([pads[frame] ?? 0, 0]);
  const { health, activity } = game.state.fighters[1];
  return { damage: 160 - health, activity };
}

async function damageOf(moves: string[]) {
  const game = await openDojo({ rounds: 1, roundSeconds: 30 });
  const blows: number[] = [];
  let health = 160;
  playOut(game, [loop(moves, 60), bot('idle')], 1, {
    onStep({ state }) {
      if (state.fighters[1].health < health) blows.push(health - state.fighters[1].health);
      health = state.fighters[1].health;
    },
  });
  return blows;
}

test('a repeated attack fades from its fourth use', async () => {
  expect((await damageOf(['Fireball'])).slice(0, 8)).toEqual([11, 11, 11, 10, 8, 6, 4, 4]);
});

test('a loop fades too, though its other attacks miss', async () => {
  expect((await damageOf(['Fireball', 'Low Punch', 'Throw'])).slice(0, 5)).toEqual([11, 11, 8, 4, 4]);
});

test('a stale fighter takes double, and loses their knockdowns', async () => {
  expect(await sweep([0, 0])).toEqual({ damage: 19, activity: 'down' });
  expect(await sweep([0, 100])).toEqual({ damage: 38, activity: 'down' });
  expect(await sweep([100, 0])).toEqual({ damage: 10, activity: 'hurt' });
  expect(await sweep([75, 0])).toEqual({ damage: 13, activity: 'down' });
});
