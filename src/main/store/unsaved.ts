import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { writeWhole } from '../write-whole';
import { faultOf } from './faults';
import { insertMatch } from './insert-match';
import type { PackedMatch } from './packed-match';
import { type Database, inTransaction } from './sql';

const RESERVE_BYTES = 2 ** 20;
const ENDING = '.json.gz';

/** Finished matches wait here, a file each, while the database cannot take them. */
export function unsavedFolder(home: string): string {
  return join(home, 'unsaved');
}

function reservePath(home: string): string {
  return join(home, 'reserved-space');
}

/** Holds room for the matches that are under way when the disk fills. Random, since some disks compress. */
export function reserveSpace(home: string): void {
  if (!existsSync(reservePath(home))) writeWhole(reservePath(home), randomBytes(RESERVE_BYTES), { fsync: false });
}

export function keepUnsaved(home: string, match: PackedMatch): void {
  const name = `${Date.now()}-${encodeURIComponent(match.summary.id)}${ENDING}`;
  function write(): void {
    mkdirSync(unsavedFolder(home), { recursive: true });
    writeWhole(join(unsavedFolder(home), name), gzipSync(JSON.stringify(match)));
  }
  try {
    write();
  } catch (error) {
    if (faultOf(error) !== 'full') throw error;
    rmSync(reservePath(home), { force: true });
    write();
  }
}

/** Moves waiting matches into the database. Gives the number that could not be moved, and still wait. */
export function storeUnsaved(db: Database, home: string): number {
  const folder = unsavedFolder(home);
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(ENDING)) : [];
  let waiting = 0;
  for (const file of files.sort()) {
    const path = join(folder, file);
    try {
      inTransaction(db, () => existsSync(path) && insertMatch(db, JSON.parse(`${gunzipSync(readFileSync(path))}`)));
      rmSync(path, { force: true });
    } catch {
      waiting++;
    }
  }
  return waiting;
}
