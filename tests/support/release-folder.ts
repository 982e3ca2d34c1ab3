import { cpSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { tempFolder } from './environment';

export const RELEASE = resolve('tests/store/release-0.1');
export const EXPECTED = JSON.parse(readFileSync(join(RELEASE, 'expected.json'), 'utf8'));

/** A copy of the data folder that release 0.1 wrote. */
export function releaseFolder(home = tempFolder()) {
  cpSync(join(RELEASE, 'home'), home, { recursive: true });
  return home;
}

/** A plain connection, which migrates nothing. */
export function connectTo(home: string, file = 'ringside.db') {
  return new DatabaseSync(join(home, file));
}
