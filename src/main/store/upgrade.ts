import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { RingsideError } from '../../shared/errors';
import { connect, databasePath, FORMAT_VERSION, openDatabase, readableFormatOf } from './database';
import { faultOf } from './faults';
import { shareFolder } from './folder-lock';
import { isEmptied } from './repair';

const LONGEST_WAIT_MS = 10 * 60_000;

/** Brings an older database to today's format, after keeping a copy of it. Damage is left to the repair. */
export function upgradeFolder(home: string, onProgress: (step: string) => void = () => {}): void {
  if (!olderFormatIn(home)) return;
  // Programs that start together queue here, outside the folder's lock, which the first needs to itself.
  const queue = connect(join(home, 'upgrade.lock'));
  try {
    queue.exec(`PRAGMA busy_timeout = ${LONGEST_WAIT_MS}; BEGIN EXCLUSIVE`);
    const format = olderFormatIn(home);
    if (format) upgradeAlone(home, format, onProgress);
  } catch (error) {
    if (faultOf(error) !== 'damaged') throw error;
  } finally {
    queue.close();
  }
}

function olderFormatIn(home: string): number | null {
  const path = databasePath(home);
  if (!existsSync(path) || isEmptied(path)) return null;
  try {
    const format = readableFormatOf(path);
    return format > 0 && format < FORMAT_VERSION ? format : null;
  } catch (error) {
    if (faultOf(error) === 'damaged') return null;
    throw error;
  }
}

function upgradeAlone(home: string, format: number, onProgress: (step: string) => void): void {
  const path = databasePath(home);
  const copy = join(home, `ringside-format-${format}.db`);
  const lock = shareFolder(home);
  try {
    lock.ifAlone(() => {
      onProgress(`Upgrading the database (1 of 2): keeping a copy in ${copy}`);
      copyDatabase(path, copy);
      onProgress('Upgrading the database (2 of 2): converting matches');
      openDatabase(path).close();
    });
  } finally {
    lock.release();
  }
  if (!olderFormatIn(home)) return;
  throw new RingsideError(
    `The database in ${home} must be upgraded, but another program is using it.`,
    'Close every Ringside window and command, then start again.',
  );
}

function copyDatabase(path: string, copy: string): void {
  const part = `${copy}.part`;
  const discardPart = (): void => {
    for (const end of ['', '-journal']) rmSync(part + end, { force: true });
  };
  discardPart();
  const db = connect(path);
  try {
    db.exec(`VACUUM INTO '${part.replaceAll("'", "''")}'`);
    renameSync(part, copy);
  } finally {
    db.close();
    discardPart();
  }
}
