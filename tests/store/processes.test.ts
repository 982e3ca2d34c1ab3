import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'vite';
import { beforeAll, expect, it } from 'vitest';
import { seededRandom } from '../../src/shared/random';
import { tempFolder } from '../support/environment';
import { recordOf } from '../support/records';
import { BOARD, expectConsistent, tempStore } from './temp-store';

// Inside the checkout, where the SQLite binding resolves.
const outDir = join('out', 'scripts', 'saver');
beforeAll(async () => {
  await build({
    configFile: false,
    logLevel: 'error',
    build: { ssr: 'tests/store/saver.ts', outDir, target: 'node20' },
  });
});

function startSaver(home: string, count: number) {
  const child = spawn(process.execPath, [join(outDir, 'saver.js'), home, `${count}`]);
  let printed = '';
  child.stdout.on('data', (chunk) => {
    printed += chunk;
  });
  const promised = () => printed.split('\n').slice(1, -1);
  const done = Promise.all([text(child.stderr), once(child, 'close')]).then(([errors]) => {
    expect(errors).toBe('');
    return promised();
  });
  return { child, promised, done };
}

it('lets several programs create the database and save at once, while another reads', async () => {
  const home = tempFolder();
  const savers = [1, 2, 3].map(() => startSaver(home, 60));
  await Promise.race(savers.map(({ child }) => once(child.stdout, 'data')));
  const store = tempStore(home);
  for (let own = 0; own < 20; own++) {
    await store.matches.save(recordOf('x:0', 'x:1'));
    expectConsistent(store);
  }
  expect((await Promise.all(savers.map(({ done }) => done))).flat()).toHaveLength(180);
  expect((await store.boards.leaderboard(BOARD)).matches).toBe(200);
});

it('loses no finished match, and half-rates none, when killed at 50 random moments', async () => {
  const home = tempFolder();
  const random = seededRandom(9);
  const promised: string[] = [];

  async function killInTurn() {
    for (let kills = 0; kills < 25; kills++) {
      const saver = startSaver(home, Number.POSITIVE_INFINITY);
      await once(saver.child.stdout, 'data');
      // Every fifth dies while it opens the store, and the first of all while it creates it.
      if (kills % 5 !== 0) await Promise.race([once(saver.child.stdout, 'data'), saver.done]);
      await sleep(random() * 15);
      saver.child.kill('SIGKILL');
      promised.push(...(await saver.done));
    }
  }
  await Promise.all([killInTurn(), killInTurn()]);

  const store = tempStore(home);
  expect(store.notices).toEqual([]);
  expect(promised.length).toBeGreaterThanOrEqual(40);
  for (const id of promised) expect(store.matches.get(id).decisions).toHaveLength(30);
  expect(store.read((db) => db.prepare('PRAGMA integrity_check').get()).integrity_check).toBe('ok');
  expectConsistent(store);
}, 180_000);
