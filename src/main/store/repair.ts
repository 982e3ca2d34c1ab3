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

export function needsRepair(home: string): boolean {
  return existsSync(damageMarker(home));
}

/** SQLite takes a file of no bytes, or one, for a new database, and deletes its log. */
export function isEmptied(path: string): boolean {
  return existsSync(path) && statSync(path).size <= 1;
}

function openIfSound(home: string): Database | null {
  const path = databasePath(home);
  let db: Database | undefined;
  try {
    db = openDatabase(path);
    if (statSync(path).size > MOST_BYTES_CHECKED || pragmaValue(db, 'quick_check') === 'ok') return db;
  } catch (error) {
    if (faultOf(error) !== 'damaged') throw error;
  }
  db?.close();
  markDamaged(home);
  return null;
}

/** Opens the database. A damaged one is first kept aside, and what can be read is copied to a new one. */
export function openRepaired(home: string, lock: FolderLock, notices: Problem[]): Database {
  const path = databasePath(home);
  // It is also empty for a moment while another program creates it.
  if (isEmptied(path)) lock.ifAlone(() => isEmptied(path) && notices.push(setEmptiedAside(home)));
  if (!isEmptied(path)) {
    // Opening a file that is known to be damaged could migrate it, and it must be kept as it was found.
    const sound = !needsRepair(home) && openIfSound(home);
    if (sound) return sound;
    lock.ifAlone(() => needsRepair(home) && notices.push(repair(home)));
    if (!needsRepair(home)) return openDatabase(path);
  }
  throw new RingsideError(
    `The database in ${home} is damaged, and cannot be repaired while another Ringside is using it.`,
    'Close every Ringside window and command, then start again.',
  );
}

function keptFolderName(): string {
  return `damaged-${new Date().toISOString().replace(/[:.]/g, '-')}`;
}

/** The main file goes last, so that its log can never be left to be applied to the new database. */
function moveDatabase(home: string, kept: string): void {
  const [from, to] = [databasePath(home), databasePath(kept)];
  mkdirSync(kept, { recursive: true });
  if (existsSync(to)) return;
  for (const end of ['-wal', '-shm', '']) if (existsSync(from + end)) renameSync(from + end, to + end);
}

function setEmptiedAside(home: string): Problem {
  const kept = join(home, keptFolderName());
  moveDatabase(home, kept);
  return {
    message: 'The database file was empty, so Ringside starts with no matches, prompts or roster.',
    remedy: `If you have a backup, close Ringside and copy it over ${databasePath(home)}. What was found is kept in ${kept}.`,
  };
}

/** The marker names the folder for the damaged file, so a repair that is cut short is taken up at the next start. */
function repair(home: string): Problem {
  const marker = damageMarker(home);
  const name = readFileSync(marker, 'utf8') || keptFolderName();
  writeFileSync(marker, name, { flag: 'r+', flush: true });
  const kept = join(home, name);
  moveDatabase(home, kept);

  const db = openDatabase(databasePath(home));
  try {
    const { matches, partial } = rescue(databasePath(kept), db);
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
