import { chmodSync, constants, copyFileSync, existsSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { RingsideError } from '../../shared/errors';
import { connect, databasePath, isCurrentFormat, openDatabase } from './database';
import { damagedForGood, explainFault, explainingFaults, faultOf } from './faults';
import { isEmptied } from './repair';
import type { Database } from './sql';

interface OpenedToRead {
  db: Database;
  database: string;
  release(): void;
}

/** Opens the database of a folder that cannot be written, such as a backup, and changes nothing there. */
export function openReadOnly(home: string): OpenedToRead {
  const path = databasePath(home);
  if (isEmptied(path)) throw new RingsideError(`${path} is empty.`, 'Use another copy of the data folder.');
  try {
    return openInPlace(path) ?? openCopy(path);
  } catch (error) {
    throw faultOf(error) === 'damaged' ? damagedForGood(home, error) : error;
  }
}

/** Null if it needs writing first: to take in the matches in its log, or to be migrated. */
function openInPlace(path: string): OpenedToRead | null {
  if (statSync(`${path}-wal`, { throwIfNoEntry: false })?.size) return null;
  // Otherwise SQLite wants to put its side files next to it.
  const database = `${pathToFileURL(path)}?immutable=1`;
  const db = connect(database, true);
  if (isCurrentFormat(db)) return { db, database, release() {} };
  db.close();
  return null;
}

function openCopy(path: string): OpenedToRead {
  const folder = explainingFaults(tmpdir(), () => mkdtempSync(join(tmpdir(), 'ringside-copy-')));
  const database = databasePath(folder);
  const release = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  try {
    for (const end of ['', '-wal'].filter((end) => existsSync(path + end))) {
      copyFileSync(path + end, database + end, constants.COPYFILE_FICLONE);
      chmodSync(database + end, 0o600);
    }
    return { db: openDatabase(database), database, release };
  } catch (error) {
    release();
    throw faultOf(error) === 'full' ? explainFault(tmpdir(), error) : error;
  }
}
