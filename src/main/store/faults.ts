import { appendFileSync, statfsSync } from 'node:fs';
import { join } from 'node:path';
import { RingsideError } from '../../shared/errors';

const FAULTS = {
  damaged: ['SQLITE_CORRUPT', 'SQLITE_NOTADB', 'Z_DATA_ERROR', 'Z_BUF_ERROR'],
  full: ['SQLITE_FULL', 'ENOSPC', 'EDQUOT', 'EFBIG'],
  forbidden: ['SQLITE_READONLY', 'SQLITE_CANTOPEN', 'SQLITE_PERM', 'EACCES', 'EPERM', 'EROFS', 'ENOTDIR', 'EEXIST'],
  busy: ['SQLITE_BUSY', 'SQLITE_LOCKED', 'EBUSY'],
  disk: ['SQLITE_IOERR', 'EIO'],
};
type Fault = keyof typeof FAULTS;

export function faultOf(error: unknown): Fault | undefined {
  const { sqliteCodeName, code } = Object(error);
  const name = String(sqliteCodeName ?? code);
  return (Object.keys(FAULTS) as Fault[]).find((fault) => FAULTS[fault].some((start) => name.startsWith(start)));
}

/** Damage deep in the database shows only when that part is read. This file asks the next start to repair it. */
export function damageMarker(home: string): string {
  return join(home, 'repair-needed');
}

export function markDamaged(home: string): void {
  appendFileSync(damageMarker(home), '');
}

/** SQLite reports a disk with no room for its side files as a plain fault of the disk. */
function isNearlyFull(home: string): boolean {
  try {
    const { bavail, bsize } = statfsSync(home);
    return bavail * bsize < 2 ** 20;
  } catch {
    return false;
  }
}

/** Turns a fault of the data folder's disk into an error with a remedy. Any other error is returned as it is. */
export function explainFault(home: string, error: unknown): unknown {
  const explained = (message: string, remedy: string): RingsideError =>
    new RingsideError(message, remedy, { cause: error });
  const fault = faultOf(error);
  switch (fault === 'disk' && isNearlyFull(home) ? 'full' : fault) {
    case 'full':
      return explained(`The disk that holds ${home} is full.`, 'Free some space.');
    case 'forbidden':
      return explained(
        `Ringside cannot write to its data folder, ${home}.`,
        'Make it a writable folder, or set RINGSIDE_HOME to one.',
      );
    case 'busy':
      return explained(`Another program is holding the database in ${home}.`, 'Close that program and try again.');
    case 'disk':
      return explained(
        `The disk that holds ${home} failed to read or write.`,
        'Check that it is connected and not full.',
      );
    default:
      return error;
  }
}

export function damagedForGood(home: string, cause: unknown): RingsideError {
  return new RingsideError(
    `The database in ${home} is damaged, and cannot be repaired in a read-only folder.`,
    'Copy the folder to a writable place, and set RINGSIDE_HOME to the copy.',
    { cause },
  );
}

/** Only for an error from a query, where broken JSON or gzip can only have come out of the database. */
export function explainQueryFault(home: string, error: unknown): unknown {
  if (!(error instanceof SyntaxError) && faultOf(error) !== 'damaged') return explainFault(home, error);
  try {
    markDamaged(home);
  } catch (markerError) {
    return faultOf(markerError) === 'forbidden' ? damagedForGood(home, error) : explainFault(home, markerError);
  }
  return new RingsideError(
    `The database in ${home} is damaged.`,
    'Start Ringside again: it will keep the damaged file aside and rescue what it can.',
    { cause: error },
  );
}

/** For work on the database, and on no other file. */
export function querying<Result>(home: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw explainQueryFault(home, error);
  }
}

/** For work on any other file in the data folder. It never blames the database. */
export function explainingFaults<Result>(home: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw explainFault(home, error);
  }
}
