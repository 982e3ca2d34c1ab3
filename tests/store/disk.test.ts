import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { changeSettings, readSettings } from '../../src/main/settings-file';
import { connect, databasePath } from '../../src/main/store/database';
import { CLI, ringside } from '../support/cli';
import { tempFolder, testEnv } from '../support/environment';
import { decisionOf, recordOf } from '../support/records';
import { EXPECTED, releaseFolder } from '../support/release-folder';
import { BOARD, expectConsistent, tempStore } from './temp-store';

const IS_ROOT = process.getuid?.() === 0;
const SMALL_DISK = ['-t', 'tmpfs', '-o', 'size=3m', 'tmpfs'];

function canMount() {
  const folder = tempFolder();
  return (
    IS_ROOT && spawnSync('mount', [...SMALL_DISK, folder]).status === 0 && spawnSync('umount', [folder]).status === 0
  );
}

describe.skipIf(!canMount())('a full disk (needs the right to mount a small one)', () => {
  function smallDisk() {
    const disk = tempFolder();
    execFileSync('mount', [...SMALL_DISK, disk]);
    onTestFinished(() => void execFileSync('umount', ['--lazy', disk]));
    const filler = join(disk, 'filler');
    return {
      home: join(disk, 'home'),
      fill(bytesLeft = 0) {
        expect(() => writeFileSync(filler, Buffer.alloc(2 ** 22))).toThrow('ENOSPC');
        truncateSync(filler, statSync(filler).size - bytesLeft);
      },
      free: () => rmSync(filler),
    };
  }

  it('loses none of the matches that were under way', async () => {
    const { home, fill, free } = smallDisk();
    const store = tempStore(home);
    await store.matches.save(recordOf('x:a', 'x:b'));
    fill();
    const decisions = Array.from({ length: 200 }, (_, index) => decisionOf(index, { reply: crypto.randomUUID() }));
    const records = Array.from({ length: 32 }, () => recordOf('x:a', 'x:b', 1, { decisions }));
    for (const failure of await Promise.all(records.map((record) => store.matches.save(record).catch((e) => e)))) {
      expect(failure).toMatchObject({
        message: expect.stringContaining('is full'),
        remedy: expect.stringContaining('It is safe'),
      });
    }
    await store.close();

    free();
    const later = tempStore(home);
    expect(later.notices).toEqual([]);
    expect(later.matches.get(records[5].id)).toEqual(records[5]);
    expect((await later.boards.leaderboard(BOARD)).matches).toBe(33);
    expectConsistent(later);
  });

  it.each([
    ['the copy', 100_000],
    ['the conversion', 370_000],
  ])('with no room for %s stops an upgrade, which works once there is room', async (_step, bytesLeft) => {
    const { home, fill, free } = smallDisk();
    const options = { home: releaseFolder(home), cwd: tempFolder() };
    fill(bytesLeft);
    expect(await ringside(['matches'], options)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/too full to upgrade.*\n.*2 MB are free/),
    });
    free();
    expect((await ringside(['matches', '--json'], options)).json()).toMatchObject(EXPECTED.matches);
  });

  it('keeps the old settings when only half of the new ones fit', () => {
    const { home, fill } = smallDisk();
    changeSettings(home, { matchBudgetUsd: 0.5 });
    fill(4096);
    expect(() => changeSettings(home, { mamePath: 'a'.repeat(4000), romPath: 'b'.repeat(4000) })).toThrow('is full');
    expect(readSettings(home)).toMatchObject({ settings: { matchBudgetUsd: 0.5 }, notice: null });
  });

  it.each(['new', 'used'])('is reported before a fight starts in a %s folder', async (folder) => {
    const { home, fill, free } = smallDisk();
    const options = { home, cwd: tempFolder() };
    if (folder === 'used') await ringside(['leaderboard'], options);
    fill();
    const { status, stderr } = await ringside(['fight'], options);
    expect({ status, stderr }).toEqual({
      status: 1,
      stderr: `The disk that holds ${home} is full.\nFree some space.\n`,
    });
    free();
    expect((await ringside(['leaderboard'], options)).status).toBe(0);
  });
});

describe.skipIf(process.platform === 'win32')('without the right to write', () => {
  /** Root is made to obey permissions like anyone else. */
  async function fight(home: string) {
    const asUser = IS_ROOT ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'] : [];
    const [program, ...args] = [...asUser, process.execPath, CLI, 'fight'];
    return spawnSync(program, args, { cwd: home, env: await testEnv(home), encoding: 'utf8' });
  }

  it.each(['.', 'ringside.db'])('to %s, Ringside says so before a fight starts', async (target) => {
    const { home } = await ringside(['leaderboard']);
    const before = readdirSync(home);
    chmodSync(join(home, target), 0o555);
    const { status, stderr } = await fight(home);
    chmodSync(join(home, target), 0o755);
    expect(status).toBe(1);
    expect(stderr).toMatch(/^Ringside cannot write to its data folder.*\n.*RINGSIDE_HOME/);
    expect(readdirSync(home)).toEqual(before);
  });
});

it('names the cause when the data folder is a file', () => {
  const file = join(tempFolder(), 'file');
  writeFileSync(file, '');
  expect(() => tempStore(file)).toThrow('cannot write to its data folder');
});

it('keeps a match that the database refuses, and adds it at the next start', async () => {
  const store = tempStore();
  const db = connect(databasePath(store.home));
  db.exec("CREATE TRIGGER refuse BEFORE INSERT ON quotes BEGIN SELECT raise(ABORT, 'refused'); END");
  const record = recordOf('x:a', 'x:b');
  record.stats[1].inventions.push('Moonwalk');
  await expect(store.matches.save(record)).rejects.toThrow('could not be saved');
  expect([...store.matches.all()]).toEqual([]);
  await store.close();
  expect(tempStore(store.home).notices).toMatchObject([
    { message: '1 finished match could not be added to the database.' },
  ]);

  db.exec('DROP TRIGGER refuse');
  db.close();
  expect(tempStore(store.home).matches.get(record.id)).toEqual(record);
});

it.skipIf(process.platform === 'win32')('keeps a match that ends after the database was deleted', async () => {
  const store = tempStore();
  await store.matches.save(recordOf('x:a', 'x:b'));
  for (const name of readdirSync(store.home)) rmSync(join(store.home, name));
  const record = recordOf('x:a', 'x:b');
  await expect(store.matches.save(record)).rejects.toThrow('moved or deleted');
  await store.close();
  expect(tempStore(store.home).matches.get(record.id).id).toBe(record.id);
});
