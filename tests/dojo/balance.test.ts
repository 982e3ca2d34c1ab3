// A quick guard. `npm run bench -- balance` searches afresh, and measures.
import { expect, test } from 'vitest';
import { SPAM } from '../../src/main/agents/yardsticks/script-player';
import { stage } from '../match/rig';
import { blind, bot, coach, record, spar } from '../support/sparring';
import { TEXTBOOK_ORDERS } from '../support/textbook';

/** Each of these once beat one of the opponents below, at that pace. */
const FORMER_WINNERS = [
  [['Megafireball', 'Fireball'], 'paused'],
  [['Low Punch', 'Jump Kick', 'Medium Punch', 'Move Closer', 'Super Art', 'Throw'], 200],
  [['Jump Kick', 'Megapunch', 'Block'], 500],
  [['Jump Kick', 'Megapunch', 'Move Away', 'Move Away'], 200],
] as const;

test.each([
  ['bot:master', bot('master')],
  ['bot:reader', bot('reader')],
  ['textbook orders', coach(() => TEXTBOOK_ORDERS)],
])('%s beats each blind reply that used to win, and bot:spammer', async (_name, partner) => {
  for (const [list, pace] of FORMER_WINNERS) {
    expect((await record(partner, blind(list, pace), 4)).share, list.join()).toBeGreaterThanOrEqual(0.75);
  }
  expect((await record(partner, bot('spammer'), 4)).share).toBeGreaterThanOrEqual(0.75);
});

test('bot:reader beats bot:random, and bot:spammer beats the best reply of release 0.1', async () => {
  expect((await record(bot('reader'), bot('random'), 6)).share).toBeGreaterThan(0.7);
  expect((await record(bot('spammer'), blind(FORMER_WINNERS[0][0], 500), 6)).share).toBeGreaterThan(0.7);
});

// A latency of a whole number of frames would leave it to rounding on which frame a reply arrives.
test.each(['paused', 490, 510] as const)(
  'the benchmark plays the very match that the arena does (%s)',
  async (pace) => {
    const text = SPAM.map((move) => `- ${move}\n`).join('');
    const options = { clock: pace === 'paused' ? pace : 'live', seed: 3, superArt: 1, rounds: 1, roundSeconds: 99 };
    const { finalHealth } = await stage(
      { text, firstTokenMs: pace === 'paused' ? 500 : pace, lineMs: 0 },
      'bot:reader',
      options,
    ).play();
    const { lead } = await spar([blind(SPAM, pace), bot('reader')], 3, 1);
    expect(lead * 160).toBeCloseTo(finalHealth[0]![0] - finalHealth[0]![1]);
  },
);
