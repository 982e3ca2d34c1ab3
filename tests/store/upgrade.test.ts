import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { databasePath } from '../../src/main/store/database';
import { shareFolder } from '../../src/main/store/folder-lock';
import { ringside, startRingside } from '../support/cli';
import { connectTo, EXPECTED, releaseFolder } from '../support/release-folder';

function run(home: string, sql: string, file?: string) {
  const db = connectTo(home, file);
  try {
    return db.prepare(sql).all();
  } finally {
    db.close();
  }
}

async function expectEveryMatch(home: string) {
  const listed = await ringside(['matches', '--json'], { home });
  expect(listed.json()).toMatchObject(EXPECTED.matches);
  return listed;
}

test('kill -9 in the middle of the conversion leaves format 1 whole, and the next start finishes it', async () => {
  const home = releaseFolder();
  const before = run(home, 'SELECT * FROM matches');
  // Tournaments are converted last. This holds the transaction open there, and writes enough to reach the log.
  run(
    home,
    `CREATE TRIGGER hold BEFORE UPDATE ON tournaments BEGIN
       INSERT INTO shared_texts (hash, json) VALUES ('filler', hex(zeroblob(4000000)));
       SELECT count(*) FROM (WITH RECURSIVE ever(n) AS (SELECT 1 UNION ALL SELECT n FROM ever) SELECT n FROM ever);
     END`,
  );
  const { child, done } = await startRingside(['matches'], { home });
  onTestFinished(() => void child.kill('SIGKILL'));
  await vi.waitFor(() => expect(readFileSync(`${databasePath(home)}-wal`).length).toBeGreaterThan(2 ** 20), 20_000);
  child.kill('SIGKILL');
  await done;
  expect(run(home, 'PRAGMA user_version')).toEqual([{ user_version: 1 }]);
  expect(run(home, 'SELECT * FROM matches')).toEqual(before);

  run(home, 'DROP TRIGGER hold');
  // As a kill during the copy would leave it.
  writeFileSync(join(home, 'ringside-format-1.db.part'), 'half');
  await expectEveryMatch(home);
  expect(run(home, 'SELECT * FROM matches', 'ringside-format-1.db')).toEqual(before);
  expect(run(home, 'SELECT count(*) - count(started_at) AS missed FROM matches')).toEqual([{ missed: 0 }]);
  expect(readdirSync(home).filter((name) => name.endsWith('.part'))).toEqual([]);
});

test('the upgrade waits for a release 0.1 that is still running to be closed', async () => {
  const home = releaseFolder();
  const running = shareFolder(home);
  const refused = await ringside(['matches'], { home });
  running.release();
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('Close every Ringside') });
  expect(run(home, 'PRAGMA user_version')).toEqual([{ user_version: 1 }]);
});

test('a damaged database of format 1 is kept as it was found, and its matches are rescued', async () => {
  const home = releaseFolder();
  const [{ rootpage }] = run(home, "SELECT rootpage FROM sqlite_schema WHERE name = 'quotes'");
  const damaged = readFileSync(databasePath(home)).fill(0xa5, (rootpage - 1) * 4096, rootpage * 4096);
  writeFileSync(databasePath(home), damaged);
  expect((await expectEveryMatch(home)).stderr).toContain(`rescued ${EXPECTED.matches.length} matches`);
  const kept = readdirSync(home).find((name) => name.startsWith('damaged-'));
  expect(readFileSync(databasePath(join(home, kept))).equals(damaged)).toBe(true);
  expect(existsSync(join(home, 'ringside-format-1.db'))).toBe(false);
});

test('one garbled tournament does not hold up the upgrade', async () => {
  const home = releaseFolder();
  run(home, `UPDATE tournaments SET plan = '{"fie' WHERE seq = 1`);
  await expectEveryMatch(home);
});
