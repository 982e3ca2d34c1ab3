// A quick guard. `npm run bench -- balance` searches afresh, and measures.
import { expect, test } from 'vitest';
import { SPAM } from '../../src/main/agents/yardsticks/script-player';
import { stage } from '../match/rig';
import { blind, bot, coach, record, spar } from '../support/sparring';
import { TEXTBOOK_ORDERS } from '../support/textbook';

/** The best of release 0.1, and the best that is known now. */
const LISTS = [['Megafireball', 'Fireball'], SPAM];

test.each([
  ['bot:master', bot('master'), 0.85],
  ['textbook orders', coach(() => TEXTBOOK_ORDERS), 0.8],
])('%s beats the best blind replies, on either clock', async (_name, partner, least) => {
  let shares = 0;
  for (const list of LISTS) {
    for (const pace of ['paused', 200] as const) shares += (await record(partner, blind(list, pace), 4)).share;
  }
  expect(shares / 4).toBeGreaterThanOrEqual(least);
});

test('both yardsticks beat bot:random, and bot:reader beats the best reply of release 0.1', async () => {
  expect((await record(bot('spammer'), bot('random'), 6)).share).toBeGreaterThan(0.7);
  expect((await record(bot('reader'), bot('random'), 6)).share).toBeGreaterThan(0.7);
  expect((await record(bot('reader'), blind(LISTS[0]!, 'paused'), 6)).share).toBeGreaterThan(0.7);
});

test.each(['paused', 500] as const)('the benchmark plays the very match that the arena does (%s)', async (pace) => {
  const text = SPAM.map((move) => `- ${move}\n`).join('');
  const options = { clock: pace === 'paused' ? pace : 'live', seed: 3, superArt: 1, rounds: 1, roundSeconds: 99 };
  const { finalHealth } = await stage({ text, firstTokenMs: 500, lineMs: 0 }, 'bot:reader', options).play();
  const { lead } = await spar([blind(SPAM, pace), bot('reader')], 3, 1);
  expect(lead * 160).toBeCloseTo(finalHealth[0]![0] - finalHealth[0]![1]);
});
