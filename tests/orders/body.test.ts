import { expect, test } from 'vitest';
import { STANDARD_MOVES } from '../../src/games/standard-moves';
import { Body } from '../../src/main/agents/orders/body';
import { readOrders } from '../../src/main/agents/orders/read-orders';
import { bot, type Contender, loop, openDojo, playOut } from '../support/dojo';
import { TEXTBOOK_ORDERS } from '../support/textbook';

/** Twenty seconds under these orders. */
async function obey(text: string, foe: Contender, seed = 1) {
  const { orders } = readOrders(text, STANDARD_MOVES);
  const [fired, hits, moves] = [[], [], []];
  const options = { seed, onFire: (when) => fired.push(when), onHit: (when) => hits.push(when) };
  const game = await openDojo({ seed, rounds: 1, roundSeconds: 20 });
  playOut(game, [(seat) => Object.assign(new Body(seat, options), { orders }), foe], seed, {
    onMove: (side, move) => side === 0 && moves.push(move),
  });
  const [lost, dealt] = game.state.fighters.map(({ health }) => 160 - health);
  return { fired, hits, moves, lost, dealt, orders };
}

test('an uppercut is timed to meet each jump', async () => {
  const { fired, hits, lost } = await obey('- When they jump in: Megapunch', loop(['Jump Kick'], 30));
  expect(fired.length).toBeGreaterThan(3);
  expect([hits, lost]).toEqual([fired, 0]);
});

test('a jump is timed to clear each fireball', async () => {
  const orders = '- When a fireball comes: Jump Kick\n- When close: Move Away\n- When mid: Move Away';
  const { hits } = await obey(orders, loop(['Fireball'], 40));
  expect(hits.length).toBeGreaterThan(2);
});

test('one order to block stops sweeps and jumps, once it has their rhythm', async () => {
  const attacker = loop(['Jump Kick', 'Sweep', 'Move Closer', 'Sweep'], 6);
  const [open, guarded] = [await obey('', attacker), await obey('- When they attack: Block', attacker)];
  expect(guarded.lost).toBeLessThan(open.lost / 2);
  expect(guarded.dealt).toBe(0);
});

test('a short strike steps into reach, and a special is cancelled into from it', async () => {
  const approach = '- When mid: Move Closer\n- When far: Move Closer\n';
  expect((await obey(`${approach}- When close: Low Punch`, bot('idle'))).hits.length).toBeGreaterThan(10);

  const game = await openDojo({ rounds: 1, roundSeconds: 5 });
  const { orders } = readOrders(`${approach}- When close: Medium Punch, Fireball`, STANDARD_MOVES);
  let combos = 0;
  playOut(game, [(seat) => Object.assign(new Body(seat, { seed: 1 }), { orders }), bot('idle')], 1, {
    onStep: () => {
      combos = Math.max(combos, game.frame().state.fighters[0].combo);
    },
  });
  expect(combos).toBe(2);
});

test.each(['Medium Punch', 'Sweep', 'High Kick'])(
  '%s at mid range is walked into reach of one who waits',
  async (move) => {
    const { hits } = await obey(`- When far: Move Closer\n- When mid: ${move}`, bot('idle'));
    expect(hits.length).toBeGreaterThan(3);
  },
);

test('it never makes a move that it was not given', async () => {
  expect((await obey('', bot('master'))).moves).toEqual([]);
  for (const line of TEXTBOOK_ORDERS.trim().split('\n')) {
    const { moves, orders } = await obey(line, bot('rushdown'));
    expect(Object.values(orders).flat(2), line).toEqual(expect.arrayContaining([...new Set(moves)]));
  }
});
