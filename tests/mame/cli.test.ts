import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test, vi } from 'vitest';
import { ringside, startRingside } from '../support/cli';
import { tempFolder } from '../support/environment';
import { mameEnv, mamesOf } from './rig';
import { buildSet } from './stand-in/set';

let options: { home: string; env: Record<string, string> };
beforeAll(async () => {
  const home = tempFolder();
  options = { home, env: await mameEnv(home, buildSet()) };
});
const run = (line: string) => ringside(line.split(' '), options);
const SHORT = '--game sf3 --clock paused --rounds 1 --round-seconds 6 --json';

test('doctor runs the self-check, with progress', async () => {
  const { status, stdout, stderr } = await run('doctor --game sf3');
  expect(stdout).toMatch(/✓ MAME.*\n✓ ROM.*\n✓ Self-check: The game responded as expected/);
  expect(stderr).toContain('(8 of 10): winning by a knockout');
  expect(status).toBe(0);
});

test.each([
  ['fight --game sf3 --characters ryu,guile', 'no character named "guile". Choose from: ken, alex'],
  ['fight --game sf3 --characters ryu,ken,q', 'one name for each fighter'],
  ['fight --engine mame', 'Dojo does not run in mame'],
  ['fight cpu:arcade bot:idle', 'Dojo has no cpu:arcade'],
  ['fight cpu:arcade cpu:arcade --game sf3', 'cannot play itself'],
])('%s is refused', async (line, why) => {
  const { status, stderr } = await run(line);
  expect(stderr.replace(/\s+/g, ' ')).toContain(why);
  expect(status).toBe(2);
});

test('kill -9 in mid-match leaves no MAME', async () => {
  const { child, output } = await startRingside('fight bot:idle bot:idle --game sf3'.split(' '), options);
  await vi.waitUntil(() => /Round 1/i.test(output.stderr), { timeout: 50_000 });
  expect(mamesOf(options.home)).toHaveLength(1);
  child.kill('SIGKILL');
  await vi.waitUntil(() => mamesOf(options.home).length === 0, { timeout: 20_000 });
});

test('kill -9 while MAME starts leaves none either', async () => {
  const runs = join(options.home, 'mame', 'runs');
  const { child } = await startRingside('fight --game sf3'.split(' '), options);
  const starting = () => mamesOf(options.home).some((pid) => readdirSync(`/proc/${pid}/cwd`).includes('bridge.lua'));
  await vi.waitUntil(
    () =>
      Promise.resolve()
        .then(starting)
        .catch(() => false),
    { interval: 5, timeout: 50_000 },
  );
  child.kill('SIGKILL');
  await vi.waitUntil(() => mamesOf(options.home).length === 0, { timeout: 30_000 });
  expect(readdirSync(runs)).toHaveLength(1);
});

test('a fight with chosen characters is stored with its video, and the folders of killed runs are cleared', async () => {
  const fight = await run(`fight bot:rushdown bot:idle --engine mame --characters Chun_Li,ken ${SHORT}`);
  expect(fight.json()).toMatchObject({
    engine: 'mame',
    rated: true,
    winner: 0,
    fighters: ['bot:rushdown as Chun-Li', 'bot:idle'],
  });
  const stored = (await run(`show ${fight.json().id} --json`)).json();
  expect(stored).toMatchObject({ engine: 'mame', identities: [{ entry: { character: 'chun-li' } }, {}] });
  expect(readdirSync(join(options.home, 'videos'))).not.toEqual([]);
  expect(readdirSync(join(options.home, 'mame', 'runs'))).toEqual([]);
});

test('cpu:arcade plays a tournament from both sides', async () => {
  const { status, stderr } = await run(`tournament cpu:arcade bot:idle --characters q,oro --matches 2 ${SHORT}`);
  expect(status, stderr).toBe(0);
  const { rows } = (await run('leaderboard --game sf3 --clock paused --json')).json();
  expect(rows).toContainEqual(expect.objectContaining({ name: 'cpu:arcade as Q', kind: 'bot', wins: 2, losses: 0 }));
});
