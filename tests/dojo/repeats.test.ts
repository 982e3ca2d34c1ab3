import { expect, test } from 'vitest';
import { bot, loop, openDojo, playOut } from '../support/dojo';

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
  expect((await damageOf(['Fireball'])).slice(0, 8)).toEqual([11, 11, 11, 8, 5, 4, 4, 4]);
});

test('a loop fades too, though its other attacks miss', async () => {
  expect((await damageOf(['Fireball', 'Low Punch', 'Throw'])).slice(0, 5)).toEqual([11, 11, 8, 5, 4]);
});
