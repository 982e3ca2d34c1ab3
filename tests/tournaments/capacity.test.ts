import { expect, onTestFinished, test } from 'vitest';
import { progressLine } from '../../src/main/cli/tournament-output';
import { findSlots } from '../../src/main/league/series/server-slots';
import { DEFAULT_MATCH_OPTIONS } from '../../src/shared/match';
import { seededRandom } from '../../src/shared/random';
import { testApp } from '../support/app';
import { startFakeProvider } from '../support/fake-provider';
import { quickMatch } from '../support/quick-match';
import { spendingRig } from './spending-rig';

/** The times of a burst at a server with a queue, whose replies take a second give or take a tenth. */
function queueOf(slots: number) {
  let inFlight = 0;
  const server = {
    requests: 0,
    async ask() {
      const ms = (1 + Math.floor(inFlight++ / slots)) * (1000 + (server.requests++ % 3) * 100);
      await Promise.resolve();
      inFlight--;
      return ms;
    },
  };
  return server;
}

test.each([1, 2, 3, 4, 7, 16, 50, 192, 1000])('a server with %i slots is measured', async (slots) => {
  const server = queueOf(slots);
  expect(await findSlots(server.ask, 192)).toBe(Math.min(slots, 192));
  expect(server.requests).toBeLessThanOrEqual(Math.min(11 + slots * 11, 280));
});

test('a server that slows every reply when it is shared has one slot', async () => {
  let inFlight = 0;
  const ask = async () => {
    inFlight++;
    await Promise.resolve();
    const ms = 500 * inFlight;
    await Promise.resolve();
    inFlight--;
    return ms;
  };
  expect(await findSlots(ask, 192)).toBe(1);
});

test('no match is void on a server with one slot, and no wait for it counts as a reaction', async () => {
  const fake = await startFakeProvider({ slots: 1, reply: { thinking: { tokens: 0, ms: 200 } } });
  const app = await testApp({ env: fake.env });
  onTestFinished(async () => {
    await app.close();
    await fake.close();
  });
  const options = { ...DEFAULT_MATCH_OPTIONS, clock: 'paused', rounds: 1, roundSeconds: 1 } as const;
  const entries = ['a', 'b'].map((model) => ({ spec: fake.spec(model) }));
  const run = await app.tournaments.start({ entries, options, matches: 4 });
  await expect.poll(() => progressLine(run.view()), { interval: 5 }).toContain('Measuring');
  await expect.poll(() => app.arena.running().length, { timeout: 30_000, interval: 5 }).toBeGreaterThan(0);
  fake.slots.mostAtOnce = 0;
  expect(await run.done).toMatchObject({ state: 'finished', played: 4, voided: 0, measuring: false });
  expect(fake.slots.mostAtOnce).toBe(1);
});

test('two models that fight on one slot take turns, so neither reaction holds a wait', async () => {
  const fake = await startFakeProvider({ slots: 1, reply: { thinking: { tokens: 0, ms: 400 } } });
  const app = await testApp({ env: fake.env });
  onTestFinished(async () => {
    await app.close();
    await fake.close();
  });
  const match = app.arena.start(quickMatch(fake.spec('a'), fake.spec('b'), { clock: 'live', roundSeconds: 1 }));
  match.subscribe(({ type }) => {
    if (type === 'round-started') fake.slots.mostAtOnce = 0;
  });
  const { decisions } = await match.done;
  expect(new Set(decisions.map(({ side }) => side)).size).toBe(2);
  expect(fake.slots.mostAtOnce).toBe(1);
});

test('on the paused clock, replies that merely vary in length do not hold matches back', async () => {
  for (let seed = 0; seed < 20; seed++) {
    const random = seededRandom(seed);
    expect(await findSlots(async () => 800 + 400 * random(), 80, false)).toBe(80);
  }
});

test.each([1, 2, 4, 7, 16])('on the paused clock, a queue with %i slots is still found', async (slots) => {
  expect(await findSlots(queueOf(slots).ask, 80, false)).toBe(slots);
});

test('40 paused matches among priced models that are new to it take hardly longer than the longest', async () => {
  const rig = spendingRig({ scale: 1 });
  const entries = [1, 2, 3, 4, 5].map((number) => ({ spec: `cloud:model-${number}` }));
  const options = { ...DEFAULT_MATCH_OPTIONS, clock: 'paused', rounds: 1 } as const;
  const { view, seconds } = await rig.play({ entries, options, matches: 40, seed: 1 });
  expect(view).toMatchObject({ played: 40, voided: 0 });
  expect(seconds / Math.max(...rig.matchSeconds)).toBeLessThan(1.15);
});
