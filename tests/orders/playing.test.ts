import { expect, test } from 'vitest';
import { ModelError } from '../../src/main/match/model';
import { ordersFrom } from '../../src/shared/order-log';
import { TRIGGERS } from '../../src/shared/orders';
import { decisionsOf, stage, statesOf } from '../match/rig';

const OPENING = '- When they jump in: Megapunch\n- When close: Medium Kick\n- When mid or far: Fireball\n';
const HARMLESS = '- When far: Move Closer\n';
const withOrders = (script, opponent, options = {}) =>
  stage(script, opponent, { fighter: { spec: 'scripted:0:orders' }, roundSeconds: 20, ...options });

test('a model that thinks for 10 s fights live from the first frame, and never stops the game', async () => {
  const { play, events, requests } = withOrders({ text: OPENING, firstTokenMs: 10_000 }, 'bot:idle');
  const record = await play();
  expect(record).toMatchObject({ outcome: 'win', winner: 0, rated: true });
  expect(statesOf(events).filter((state) => state !== 'preparing')).toEqual(['playing', 'ended']);
  expect(record.orderLog[0]).toMatchObject({ kind: 'given', frame: 0 });
  expect(record.decisions).toHaveLength(requests[0].length);
  expect(record.decisions[0].orders).toContain('When mid: Fireball');
  expect(new Set(requests[0].map(({ system }) => system)).size).toBe(1);
  for (const trigger of TRIGGERS) expect(requests[0][0].system).toContain(trigger);
});

test('a revision changes only the orders that it names, and the model is told how each has done', async () => {
  const replies = [OPENING, '- When close: Sweep\n- When they jump in: nothing\n- When far: Moonwalk\n', 'No change'];
  const { play, requests, match } = withOrders((number) => ({ text: replies[Math.min(number, 2)] }), 'bot:idle', {
    rounds: 3,
  });
  const record = await play();
  const [, second, third] = record.decisions;
  expect(second.orders).toEqual(['When close: Sweep', 'When mid: Fireball', 'When far: Fireball']);
  expect(third.orders).toEqual(second.orders);
  expect(record.stats[0].unusable).toEqual({});
  expect(requests[0][1].turn).toMatch(/When (?:mid|far): Fireball \([1-9]\d*\/\d+\)/);
  expect(requests[0][2].turn).toContain('Moonwalk');
  expect(requests[0][2].turn).toContain('- When they jump in: nothing');
  expect(requests[0].slice(0, 3).map(({ orders }) => orders)).toEqual(['all', 'changes', 'changes']);
  expect(requests[0][0].legalMoves).toContain('Super Art');

  const counted = ordersFrom(record.orderLog);
  expect(match.snapshot().orders).toEqual([counted, []]);
  expect(counted.reduce((sum, { hits }) => sum + hits, 0)).toBe(record.stats[0].hits);
  const revisedAt = record.orderLog.findLastIndex(({ kind, frame }) => kind === 'given' && frame <= third.frame);
  const marks = ordersFrom(record.orderLog.slice(0, revisedAt + 1)).map(({ replaced }) => replaced);
  expect(marks).toEqual(['Medium Kick', null, null]);
});

test('asks between rounds, and not after the last', async () => {
  const { play } = withOrders({ text: OPENING }, 'bot:idle', { rounds: 3, roundSeconds: 3 });
  const { decisions } = await play();
  expect(decisions.map(({ state }) => [state.timer, state.me.roundsWon])).toEqual([
    [3, 0],
    [0, 1],
  ]);
});

test('asks early when things go badly, and no more often in all', async () => {
  const { play } = withOrders({ text: HARMLESS }, 'bot:master', { rounds: 1 });
  const { decisions, stats } = await play();
  expect(decisions[1].state.timer).toBeGreaterThan(12);
  expect(decisions[1].state.score).toBeLessThanOrEqual(-32);
  expect(decisions.length).toBeLessThanOrEqual(2 + stats[0].fightFrames / 480);
});

test('on the paused clock, the time that a model takes changes nothing', async () => {
  const script = (firstTokenMs) => (number) => ({ text: number % 2 ? '- When close: Throw\n' : OPENING, firstTokenMs });
  const logOf = async (firstTokenMs) =>
    (await withOrders(script(firstTokenMs), 'bot:rushdown', { clock: 'paused', rounds: 1 }).play()).orderLog;
  const quick = await logOf(100);
  expect(quick.filter(({ kind }) => kind === 'given').length).toBeGreaterThan(1);
  expect(await logOf(30_000)).toEqual(quick);
});

test('a failed revision is sent again while the fight goes on', async () => {
  const error = new ModelError('transient', 'Overloaded.');
  const { play, events } = withOrders((number) => (number === 1 ? { error } : { text: HARMLESS }), 'bot:idle');
  const record = await play();
  expect(record.outcome).not.toBe('void');
  expect(decisionsOf(record, 0).slice(1, 3)).toMatchObject([{ fault: 'Overloaded.' }, { fault: null }]);
  expect(statesOf(events)).not.toContain('retrying');
});

test.each([
  ['provider', (number) => (number > 0 ? { error: new ModelError('permanent', 'No key.') } : { text: HARMLESS })],
  ['setup', { text: '' }],
  ['setup', { firstTokenMs: 1e9 }],
])('voids the match for a fault of the %s', async (voidCause, script) => {
  const { play, open } = withOrders(script, 'bot:idle');
  expect(await play()).toMatchObject({ outcome: 'void', voidCause, faultSide: 0 });
  expect(open).toMatchObject({ models: 0, streams: [0, 0] });
});

test('takes opening orders that never end as they stand', async () => {
  const { play, events } = withOrders({ text: OPENING.repeat(500), lineMs: 1000 }, 'bot:idle', { roundSeconds: 3 });
  expect((await play()).decisions[0].orders).toHaveLength(4);
  expect(events.find(({ type }) => type === 'round-started').at).toBeLessThan(70_000);
});

test('stays within the limit for a match', async () => {
  const { play, requests } = withOrders({ text: HARMLESS }, 'bot:idle', { price: 1, settings: { matchBudgetUsd: 2 } });
  expect(await play()).toMatchObject({ voidCause: 'budget', costUsd: 2 });
  expect(requests[0]).toHaveLength(2);
});
