import { expect, test, vi } from 'vitest';
import { testApp } from '../support/app';
import { ringside, startRingside } from '../support/cli';
import { tempFolder } from '../support/environment';
import { startFakeProvider } from '../support/fake-provider';
import { auditOf } from './audit';

const SHORT = ['--clock', 'paused', '--rounds', '1', '--round-seconds', '3'];
const BOTS = ['bot:idle', 'bot:master'];
const patiently = { timeout: 40_000, interval: 10 };

test('a tournament prints its result as JSON, and its name cannot be used again', async () => {
  const args = ['tournament', ...BOTS, '--matches', '6', '--name', 'Bot cup', '--json'];
  const first = await ringside(args);
  expect(first.status).toBe(0);
  expect(first.json()).toMatchObject({ played: 6, voided: 0, lateFrameShare: 0, costUsd: 0 });
  expect(first.json().standings[0]).toMatchObject({ name: 'bot:master', place: 1, rank: 1, losses: 0 });
  expect(first.json().leader.name).toBe('bot:master');
  expect(first.json().leader.chance).toBeGreaterThan(0.8);

  const again = await ringside(args, { home: first.home });
  expect([again.status, again.json().error.message]).toEqual([2, 'The name "Bot cup" is taken.']);
  const more = await ringside(['tournament', '--resume', 'Bot cup', '--matches', '10'], { home: first.home });
  expect(more.stdout).toMatch(/bot:master .* 10–0–0[\s\S]*Finished\. 10 of 10 played/);
});

test('a fault that voided a match is named, though the tournament finishes', async () => {
  const fake = await startFakeProvider();
  fake.fail('unknown-model');
  const { status, stdout } = await ringside(['tournament', fake.spec(), 'bot:idle', '--matches', '1', ...SHORT]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^Void: .*The model does not exist/m)]);
  await fake.close();
});

test.each([
  [['bot:idle'], 'from 2 to 64 fighters'],
  [[...BOTS, '--matches', '0'], 'from 1 to 100000'],
  [['--resume', 'nothing'], 'No tournament is named "nothing"'],
  [['--resume', 'cup', '--clock', 'paused'], '--resume takes no --clock'],
])('%j is bad usage', async (args, message) => {
  expect(await ringside(['tournament', ...args])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test('Ctrl-C and kill -9 lose no finished match, count none twice and forget no spending', async () => {
  const fake = await startFakeProvider({ reply: { usage: { input: 1000, output: 0 } } });
  const home = tempFolder();
  const app = await testApp({ home });
  const start = (...args) => startRingside(['tournament', ...args, '--json'], { home });
  const stored = () => [...app.store.matches.all()].filter(({ rated }) => rated).map(({ id }) => id);

  const interrupted = await start(
    fake.spec('a'),
    fake.spec('b'),
    'bot:random',
    ...SHORT,
    '--matches',
    '5000',
    '--name',
    'cup',
    '--concurrency',
    '4',
  );
  await vi.waitUntil(() => stored().length > 0, patiently);
  expect((await app.tournaments.view('cup')).state).toBe('elsewhere');
  await expect(app.tournaments.resume('cup')).rejects.toThrow('is running already');
  interrupted.child.kill('SIGINT');
  expect((await interrupted.done).json()).toMatchObject({ state: 'stopped', played: stored().length });

  for (const more of [1, 4]) {
    const before = stored().length;
    const { child, done } = await start('--resume', 'cup');
    await vi.waitUntil(() => stored().length >= before + more, patiently);
    child.kill('SIGKILL');
    await done;
  }
  const survivors = stored();
  const crashed = await app.tournaments.view('cup');
  expect(crashed).toMatchObject({ state: 'stopped', played: survivors.length });
  // Eight requests can be in flight at each of the three ends.
  expect(crashed.spent.tokens).toBeGreaterThanOrEqual((fake.served - 3 * 8) * 1000);

  const total = survivors.length + 9;
  const last = await (await start('--resume', 'cup', '--matches', `${total}`)).done;
  expect([last.status, last.json().played]).toEqual([0, total]);
  expect(stored()).toEqual(expect.arrayContaining(survivors));
  expect(auditOf(app, 'cup')).toMatchObject({ rated: total, ratedSlots: total });
  await Promise.all([app.close(), fake.close()]);
});
