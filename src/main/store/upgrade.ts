import { existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { RingsideError } from '../../shared/errors';
import { connect, databasePath, FORMAT_VERSION, openDatabase, readableFormatOf } from './database';
import { faultOf, markDamaged } from './faults';
import { shareFolder } from './folder-lock';
import { isEmptied, needsRepair } from './repair';

const LONGEST_WAIT_MS = 10 * 60_000;
/** In sizes of the database: its copy, and the log of the conversion. */
const ROOM_NEEDED = 1.5;

export interface UpgradeStep {
  id: 'copying' | 'converting';
  text: string;
}
export type OnUpgrade = (step: UpgradeStep) => void;

/** Brings an older database to today's format, after keeping a copy of it. Damage is left to the repair. */
export function upgradeFolder(home: string, onProgress: OnUpgrade = () => {}): void {
  if (!olderFormatIn(home)) return;
  // Programs that start together queue here, outside the folder's lock, which the first needs to itself.
  const queue = connect(join(home, 'upgrade.lock'));
  try {
    queue.exec(`PRAGMA busy_timeout = ${LONGEST_WAIT_MS}; BEGIN EXCLUSIVE`);
    const format = olderFormatIn(home);
    if (format) upgradeAlone(home, format, onProgress);
  } catch (error) {
    if (faultOf(error) === 'full') throw noRoomToUpgrade(home, error);
    if (faultOf(error) !== 'damaged') throw error;
    markDamaged(home);
  } finally {
    queue.close();
  }
}

function noRoomToUpgrade(home: string, cause: unknown): RingsideError {
  const megabytes = Math.ceil((statSync(databasePath(home)).size * ROOM_NEEDED) / 2 ** 20) + 1;
  return new RingsideError(
    `The disk that holds ${home} is too full to upgrade the database. Nothing has been lost.`,
    `Make sure that ${megabytes} MB are free, then start again.`,
    { cause },
  );
}

export function olderFormatIn(home: string): number | null {
  const path = databasePath(home);
  if (!existsSync(path) || isEmptied(path)) return null;
  try {
    const format = readableFormatOf(path);
    return format > 0 && format < FORMAT_VERSION && !needsRepair(home) ? format : null;
  } catch (error) {
    if (faultOf(error) === 'damaged') return null;
    throw error;
  }
}

function upgradeAlone(home: string, format: number, onProgress: OnUpgrade): void {
  const path = databasePath(home);
  const copy = join(home, `ringside-format-${format}.db`);
  const lock = shareFolder(home);
  try {
    lock.ifAlone(() => {
      onProgress({ id: 'copying', text: `Upgrading the database (1 of 2): keeping a copy in ${copy}` });
      copyDatabase(path, copy);
      onProgress({ id: 'converting', text: 'Upgrading the database (2 of 2): converting matches' });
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
