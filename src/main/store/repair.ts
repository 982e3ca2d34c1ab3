import { existsSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Problem, RingsideError } from '../../shared/errors';
import { plural } from '../../shared/format';
import { databasePath, openDatabase } from './database';
import { damageMarker, faultOf, markDamaged } from './faults';
import type { FolderLock } from './folder-lock';
import { rescue } from './rescue';
import { type Database, onlyRow } from './sql';

/** A larger file would slow every start. Its damage is found when that part is read. */
const MOST_BYTES_CHECKED = 8 * 2 ** 20;

/** While this folder exists a repair is unfinished, and the next start takes it up. */
function repairFolder(home: string): string {
  return join(home, 'repairing');
}

function needsRepair(home: string): boolean {
  return existsSync(damageMarker(home)) || existsSync(repairFolder(home));
}

function openIfSound(home: string): Database | null {
  if (needsRepair(home)) return null;
  const path = databasePath(home);
  let db: Database | undefined;
  try {
    db = openDatabase(path);
    if (statSync(path).size > MOST_BYTES_CHECKED) return db;
    if (onlyRow<{ quick_check: string }>(db, 'PRAGMA quick_check(1)').quick_check === 'ok') return db;
  } catch (error) {
    if (faultOf(error) !== 'damaged') throw error;
  }
  db?.close();
  markDamaged(home);
  return null;
}

/** Opens the database. A damaged one is first kept aside, and what can be read is copied to a new one. */
export function openRepaired(home: string, lock: FolderLock, notices: Problem[]): Database {
  const sound = openIfSound(home);
  if (sound) return sound;
  lock.ifAlone(() => needsRepair(home) && notices.push(repair(home)));
  if (!needsRepair(home)) return openDatabase(databasePath(home));
  throw new RingsideError(
    `The database in ${home} is damaged, and cannot be repaired while another Ringside is using it.`,
    'Close every Ringside window and command, then start again.',
  );
}

function repair(home: string): Problem {
  const folder = repairFolder(home);
  const [path, damaged] = [databasePath(home), databasePath(folder)];
  mkdirSync(folder, { recursive: true });
  if (!existsSync(damaged)) {
    // The main file goes last, so that its log can never be left to be applied to the new database.
    for (const end of ['-wal', '-shm', '']) if (existsSync(path + end)) renameSync(path + end, damaged + end);
  }
  rmSync(damageMarker(home), { force: true });

  const db = openDatabase(path);
  try {
    const { matches, withoutDetail } = rescue(damaged, db);
    const kept = join(home, `damaged-${new Date().toISOString().replace(/[:.]/g, '-')}`);
    renameSync(folder, kept);
    const partly = withoutDetail > 0 ? `, ${withoutDetail} without decisions or replay` : '';
    return {
      message: `The database was damaged. Ringside rescued ${plural(matches, 'match', 'matches')} from it${partly}.`,
      remedy: `The damaged file is kept in ${kept}.`,
    };
  } finally {
    db.close();
  }
}
