// The real match loop and dojo on simulated time, so that minutes of throttling and outage pass at once.
import { expect, test } from 'vitest';
import { createDojo } from '../../src/games/dojo/dojo-game';
import { Series } from '../../src/main/league/series/series';
import { SpendingLimit } from '../../src/main/league/spending/budget';
import { createArena } from '../../src/main/match/arena';
import { ModelError } from '../../src/main/match/model';
import { sleep } from '../../src/main/match/time';
import { DEFAULT_MATCH_OPTIONS } from '../../src/shared/match';
import { settingsSchema } from '../../src/shared/settings';
import { FakeTime } from '../support/fake-time';

interface Setup {
  specs: string[];
  matches: number;
  concurrency?: number;
  /** By provider. */
  slots?: Record<string, number>;
  engines?: number;
  fault?(request: { provider: string; model: string; now: number; fighters: number }): ModelError | false;
  save?(): Promise<void>;
  clock?: 'live' | 'paused';
}

function rig({
  specs,
  matches,
  concurrency,
  slots = {},
  engines = Infinity,
  fault,
  save,
  clock: mode = 'paused',
}: Setup) {
  const time = new FakeTime();
  const seated: Record<string, number> = {};
  const peak: Record<string, number> = { matches: 0 };
  const models = {
    check() {},
    lane: ({ provider }) => ({ id: provider, slots: slots[provider] ?? 512 }),
    async open({ provider, model }) {
      seated[provider] = (seated[provider] ?? 0) + 1;
      peak[provider] = Math.max(peak[provider] ?? 0, seated[provider]);
      peak.matches = Math.max(peak.matches, arena.running().length);
      return {
        sent: {},
        costUsd: () => 0,
        mostUsage: () => ({ inputTokens: 500, outputTokens: 16 }),
        close: () => seated[provider]--,
        async stream({ signal }, onChunk) {
          await sleep(time, 500, signal);
          const error = fault?.({ provider, model, now: time.now(), fighters: seated[provider] });
          if (error) throw error;
          onChunk({ kind: 'reply', text: '- Move Closer\n- Fireball\n- High Kick\n' });
          return { usage: null, stop: 'end' as const };
        },
      };
    },
  };
  const records = [];
  const dojo = { ...createDojo(), capacity: () => engines };
  const parts = {
    games: { dojo, sf3: dojo },
    models,
    time,
    pictures: { encode: () => Promise.reject(new Error('No fighter here has vision.')) },
    store: { matches: { save: save ?? (async (record) => void records.push(record)) } },
    settings: () => settingsSchema.parse({}),
    budgetFor: async () => undefined,
  };
  const arena = createArena(parts);
  const series = new Series(
    { ...parts, arena },
    {
      name: 'test',
      field: specs.map((spec) => arena.identify({ spec })),
      format: 'round-robin',
      matches,
      seed: 1,
      options: { ...DEFAULT_MATCH_OPTIONS, clock: mode, rounds: 1, roundSeconds: 2 },
      concurrency: concurrency ?? null,
      budget: new SpendingLimit({ limit: { usd: 1, tokens: 1 }, owner: 'The series', remedy: '' }),
      forecasts: specs.map(() => ({ spend: { usd: 0, tokens: 0 }, seconds: 2, fightSeconds: 2, basis: 'typical' })),
      history: [],
    },
  );
  return { series, time, peak, records, arena, run: () => time.run(series.run()) };
}

const FOUR = ['cloud:a', 'cloud:b', 'cloud:c', 'cloud:d'];

test('matches run at once, up to the number asked for, and leave nothing behind', async () => {
  const { run, peak, series, time, arena } = rig({ specs: FOUR, matches: 24, concurrency: 5 });
  expect(await run()).toEqual({ ending: 'finished', cause: null });
  expect([peak.matches, series.schedule.played, time.pending, arena.running().length]).toEqual([5, 24, 0, 0]);
});

test('no more matches run than there are engines', async () => {
  const { run, peak } = rig({ specs: FOUR, matches: 12, engines: 2 });
  await run();
  expect(peak.matches).toBe(2);
});

test('fighters never queue for a local server, while hosted ones go ahead', async () => {
  const { run, peak } = rig({ specs: ['desk:a', ...FOUR], matches: 20, slots: { desk: 1 } });
  expect((await run()).ending).toBe('finished');
  expect(peak.desk).toBe(1);
  expect(peak.matches).toBeGreaterThan(4);
});

test('two models of a one-slot server can still meet, one match at a time', async () => {
  const { run, peak } = rig({ specs: ['desk:a', 'desk:b'], matches: 4, slots: { desk: 1 } });
  expect((await run()).ending).toBe('finished');
  expect(peak.matches).toBe(1);
});

test('a provider that throttles is given fewer fighters, and nobody is benched for it', async () => {
  const load: number[] = [];
  const fault = ({ fighters }) => load.push(fighters) > 0 && fighters > 8 && new ModelError('throttled', 'Slow down.');
  const { run, series } = rig({ specs: FOUR, matches: 60, concurrency: 20, fault });
  expect((await run()).ending).toBe('finished');
  expect(series.benched).toEqual([]);
  expect(Math.max(...load)).toBe(40);
  expect(Math.max(...load.slice(-100))).toBeLessThanOrEqual(12);
});

test('a fighter that keeps failing is benched with the cause, and the others finish', async () => {
  const fault = ({ model }) => model === 'b' && new ModelError('permanent', 'The key is wrong.');
  const { run, series, records } = rig({ specs: FOUR, matches: 40, concurrency: 4, fault });
  expect((await run()).ending).toBe('finished');
  expect(series.benched).toEqual([{ name: 'cloud:b', cause: 'The key is wrong.' }]);
  expect(records.filter(({ rated, fighters }) => rated && fighters.includes('cloud:b'))).toEqual([]);
  expect(series.schedule.played).toBe(40);
  expect(series.schedule.voided).toBeLessThan(15);
});

test('with too few fighters left it stalls, rather than trying for ever', async () => {
  const fault = ({ model }) => model === 'a' && new ModelError('permanent', 'No such model.');
  const { run, records } = rig({ specs: ['cloud:a', 'cloud:b'], matches: 1000, concurrency: 2, fault });
  expect(await run()).toEqual({ ending: 'stalled', cause: expect.stringContaining('Too few fighters') });
  expect(records.length).toBeLessThan(15);
});

test('a minute without a network voids the matches in progress, and benches nobody', async () => {
  const fault = ({ now }) => now > 1000 && now < 61_000 && new ModelError('transient', 'No network.');
  const { run, series } = rig({ specs: FOUR, matches: 40, fault });
  expect((await run()).ending).toBe('finished');
  expect(series.schedule.voided).toBeGreaterThan(20);
  expect(series.benched).toEqual([]);
});

test('after the computer sleeps, the live matches that it spoiled are played again', async () => {
  const { run, series, time, records } = rig({ specs: FOUR, matches: 8, clock: 'live' });
  time.after(3500, () => time.stall(60_000));
  expect((await run()).ending).toBe('finished');
  expect(records.filter(({ voidCause }) => voidCause === 'slow-machine').length).toBeGreaterThan(5);
  expect(series.schedule.played).toBe(8);
});

test('a pause freezes the matches in progress, and loses none', async () => {
  const requestTimes: number[] = [];
  const { run, series, time } = rig({
    specs: FOUR,
    matches: 12,
    concurrency: 3,
    fault: ({ now }) => requestTimes.push(now) < 0,
  });
  time.after(1200, () => series.setPaused(true));
  time.after(20_000, () => series.setPaused(false));
  await run();
  expect(requestTimes.filter((time) => time > 1700 && time < 20_000)).toEqual([]);
  expect(series.schedule).toMatchObject({ played: 12, voided: 0 });
});

test('a match that cannot be stored stops the rest', async () => {
  const { run, arena } = rig({
    specs: FOUR,
    matches: 100,
    concurrency: 4,
    save: () => Promise.reject(new Error('Disk full')),
  });
  await expect(run()).rejects.toThrow('Disk full');
  expect(arena.running()).toEqual([]);
});
