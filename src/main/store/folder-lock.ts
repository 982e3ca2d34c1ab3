import { join } from 'node:path';
import { connect } from './database';
import { faultOf } from './faults';

/** Long enough for a program that is just starting to step back. */
const ALONE_WAIT_MS = 2000;

export interface FolderLock {
  /** Runs `work` with every other program kept out of the folder, or not at all if one is using it. */
  ifAlone(work: () => void): void;
  release(): void;
}

/** Each running program reads an empty database: the one portable file lock that dies with its holder. */
export function shareFolder(home: string): FolderLock {
  const path = join(home, 'ringside.lock');
  const shared = connect(path);
  const share = (): void => shared.exec('BEGIN; PRAGMA schema_version');
  share();

  return {
    ifAlone(work) {
      shared.exec('ROLLBACK');
      const sole = connect(path);
      try {
        sole.exec(`PRAGMA busy_timeout = ${ALONE_WAIT_MS}; BEGIN EXCLUSIVE`);
        work();
      } catch (error) {
        if (faultOf(error) !== 'busy') throw error;
      } finally {
        sole.close();
      }
      share();
    },
    release() {
      if (shared.isOpen) shared.close();
    },
  };
}
