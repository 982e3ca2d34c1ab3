import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { databasePath } from '../../src/main/store/database';
import { damageMarker, explainingFaults } from '../../src/main/store/faults';
import { tempFolder } from '../support/environment';
import { recordOf } from '../support/records';
import { tempStore } from './temp-store';

it.each(['', 'S'])('a database cut down to "%s" is reported once, and its log is kept', async (left) => {
  const home = tempFolder();
  writeFileSync(databasePath(home), left);
  writeFileSync(`${databasePath(home)}-wal`, 'the latest matches');
  const store = tempStore(home);
  expect(store.notices).toMatchObject([
    { message: expect.stringContaining('was empty'), remedy: expect.stringContaining('backup') },
  ]);
  const kept = readdirSync(home).find((name) => name.startsWith('damaged-'))!;
  expect(readFileSync(`${databasePath(join(home, kept))}-wal`, 'utf8')).toBe('the latest matches');
  await store.matches.save(recordOf('x:a', 'x:b'));
  await store.close();
  expect(tempStore(home).notices).toEqual([]);
});

it('a new folder has nothing to report', () => {
  expect(tempStore().notices).toEqual([]);
});

it.each([
  ['JSON', () => JSON.parse('\ufeff{}')],
  ['gzip', () => gunzipSync('plain text')],
])('broken %s in another file is not blamed on the database', (_kind, read) => {
  const home = tempFolder();
  expect(() => explainingFaults(home, read)).toThrow(/JSON|header/);
  expect(existsSync(damageMarker(home))).toBe(false);
});
