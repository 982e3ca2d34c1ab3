import { spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { connect, databasePath } from '../../src/main/store/database';
import { CLI } from '../support/cli';
import { tempFolder, testEnv } from '../support/environment';
import { recordOf } from '../support/records';
import { EXPECTED, releaseFolder } from '../support/release-folder';
import { tempStore } from './temp-store';

/** Root is made to obey permissions like anyone else. */
const AS_USER = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'] : [];

/** Takes away the right to write, and gives a way to run commands there that must leave no trace anywhere. */
function readOnly(home: string) {
  const files = () => readdirSync(home).map((name) => join(home, name));
  const contents = () => files().map((path) => [path, statSync(path).size, statSync(path).mtimeMs]);
  for (const path of [home, ...files()]) chmodSync(path, 0o555);
  onTestFinished(() => {
    for (const path of [home, ...files()]) chmodSync(path, 0o755);
  });
  const before = contents();
  return async (...command: string[]) => {
    const temporary = tempFolder();
    const [program, ...args] = [...AS_USER, process.execPath, CLI, ...command];
    const env = { ...(await testEnv(home)), TMPDIR: temporary };
    const result = spawnSync(program, args, { cwd: home, env, encoding: 'utf8' });
    expect([contents(), readdirSync(temporary)]).toEqual([before, []]);
    return result;
  };
}

/** A copy of a folder with one match, taken while Ringside was open or after it had closed. */
async function backup(taken: 'open' | 'closed') {
  const store = tempStore();
  const record = recordOf('x:a', 'x:b');
  await store.matches.save(record);
  const home = tempFolder();
  for (const end of ['', '-wal']) copyFileSync(databasePath(store.home) + end, databasePath(home) + end);
  if (taken === 'closed') {
    const db = connect(databasePath(home));
    db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    db.close();
  }
  expect(readdirSync(home).includes('ringside.db-wal')).toBe(taken === 'open');
  return { home, id: record.id };
}

describe.skipIf(process.platform === 'win32')('a read-only folder', () => {
  it.each(['open', 'closed'] as const)('copied while Ringside was %s is read and exported', async (taken) => {
    const { home, id } = await backup(taken);
    const ringside = readOnly(home);
    expect(JSON.parse((await ringside('matches', '--json')).stdout)).toMatchObject([{ id }]);
    expect(await ringside('export', 'matches')).toMatchObject({ status: 0, stdout: expect.stringContaining(id) });
  });

  it('of release 0.1 is read without being upgraded', async () => {
    const { stdout } = await readOnly(releaseFolder())('matches', '--json');
    expect(JSON.parse(stdout)).toMatchObject(EXPECTED.matches);
  });

  it('refuses a change', async () => {
    const ringside = readOnly((await backup('closed')).home);
    const { status, stderr } = await ringside('roster', 'Ash', 'groq:a');
    expect([status, stderr]).toEqual([1, expect.stringContaining('cannot write to its data folder')]);
  });

  it.each([
    ['is empty', (path: string) => truncateSync(path)],
    ['is damaged', (path: string) => writeFileSync(path, readFileSync(path).fill(0xa5, 0, 200))],
  ])('says so when its database %s', async (cause, ruin) => {
    const { home } = await backup('closed');
    ruin(databasePath(home));
    expect(await readOnly(home)('matches')).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  });
});
