import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Problem, RingsideError } from '../../shared/errors';
import { plural } from '../../shared/format';
import { databasePath, openDatabase } from './database';
import { damageMarker, faultOf, markDamaged } from './faults';
import type { FolderLock } from './folder-lock';
import { rescue } from './rescue';
import { type Database, pragmaValue } from './sql';

/** A larger file would slow every start. Its damage is found when that part is read. */
const MOST_BYTES_CHECKED = 8 * 2 ** 20;

function needsRepair(home: string): boolean {
  return existsSync(damageMarker(home));
}

function openIfSound(home: string): Database | null {
  const path = databasePath(home);
  let db: Database | undefined;
  try {
    db = openDatabase(path);
    const unchecked = statSync(path).size > MOST_BYTES_CHECKED;
    if (!needsRepair(home) && (unchecked || pragmaValue(db, 'quick_check') === 'ok')) return db;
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

/** The marker names the folder for the damaged file, so a repair that is cut short is taken up at the next start. */
function repair(home: string): Problem {
  const marker = damageMarker(home);
  const name = readFileSync(marker, 'utf8') || `damaged-${new Date().toISOString().replace(/[:.]/g, '-')}`;
  writeFileSync(marker, name, { flag: 'r+', flush: true });
  const kept = join(home, name);
  const [path, damaged] = [databasePath(home), databasePath(kept)];
  mkdirSync(kept, { recursive: true });
  if (!existsSync(damaged)) {
    // The main file goes last, so that its log can never be left to be applied to the new database.
    for (const end of ['-wal', '-shm', '']) if (existsSync(path + end)) renameSync(path + end, damaged + end);
  }

  const db = openDatabase(path);
  try {
    const { matches, partial } = rescue(damaged, db);
    rmSync(marker);
    const partly = partial > 0 ? `, ${partial} with parts missing` : '';
    return {
      message: `The database was damaged. Ringside rescued ${plural(matches, 'match', 'matches')} from it${partly}.`,
      remedy: `The damaged file is kept in ${kept}.`,
    };
  } finally {
    db.close();
  }
}
