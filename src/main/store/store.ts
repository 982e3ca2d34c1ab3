import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import type { Problem } from '../../shared/errors';
import type { Identity } from '../../shared/fighter';
import { plural } from '../../shared/format';
import type { Context } from '../context';
import type { ReaderApi } from '../threads/store-reader.worker';
import type { WriterApi } from '../threads/store-writer.worker';
import { lazyThread, type Thread } from '../threads/thread';
import { readLatencies } from './board-queries';
import { databasePath } from './database';
import { readEdits } from './edit-queries';
import { explainingFaults, faultOf } from './faults';
import { shareFolder } from './folder-lock';
import { createMatches, type Matches } from './match-store';
import { openReadOnly } from './read-only';
import { type Read, readerOf, type StorePaths } from './reader';
import { openRepaired } from './repair';
import type { Database } from './sql';
import { reserveSpace, storeUnsaved, unsavedFolder } from './unsaved';
import { type OnUpgrade, upgradeFolder } from './upgrade';

export interface Store {
  paths: StorePaths;
  /** For small reads, on the game loop's thread. A writer's lock does not hold them up. */
  read: Read;
  latencies(): Map<string, number>;
  /** Under the name that the user has given it since, if any. */
  renamed(fighter: Identity): Identity;
  matches: Matches;
  /** Whatever is slow, or waits for the disk, runs in one of these. */
  reader: Thread<ReaderApi>;
  writer: Thread<WriterApi>;
  /** What the user must be told about this start, such as a damaged file set aside. */
  notices: Problem[];
  close(): Promise<void>;
}

interface OpenFolder {
  db: Database;
  database: string;
  notices?: Problem[];
  release(): void;
}

interface StoreDeps extends Pick<Context, 'home' | 'programDir'> {
  /** For a command that plays no match, and so can work on a folder that cannot be written. */
  onlyReads?: boolean;
  onUpgrade?: OnUpgrade;
}

/** Throws if the folder is read-only or full, or if its database is from a newer version. */
function openFolder({ home, onlyReads, onUpgrade }: StoreDeps): OpenFolder {
  mkdirSync(home, { recursive: true });
  const database = databasePath(home);
  try {
    for (const path of [home, database]) if (existsSync(path)) accessSync(path, constants.W_OK);
  } catch (error) {
    if (onlyReads && faultOf(error) === 'forbidden' && existsSync(database)) return openReadOnly(home);
    throw error;
  }
  upgradeFolder(home, onUpgrade);
  const lock = shareFolder(home);
  try {
    reserveSpace(home);
    const notices: Problem[] = [];
    const db = openRepaired(home, lock, notices);
    const waiting = storeUnsaved(db, home);
    if (waiting > 0) {
      notices.push({
        message: `${plural(waiting, 'finished match', 'finished matches')} could not be added to the database.`,
        remedy: `Each is kept in ${unsavedFolder(home)}, and is tried again at every start.`,
      });
    }
    return { db, database, notices, release: lock.release };
  } catch (error) {
    lock.release();
    throw error;
  }
}

export function openStore(deps: StoreDeps): Store {
  const { home, programDir } = deps;
  const { db, database, notices = [], release } = explainingFaults(home, () => openFolder(deps));
  // From here this connection shares its thread with the game loops, which must never wait for the disk or a lock.
  db.exec('PRAGMA query_only = ON');
  const paths = { home, database };
  const read = readerOf(home, () => db);
  const reader = lazyThread<ReaderApi>(programDir, 'store-reader', paths);
  const writer = lazyThread<WriterApi>(programDir, 'store-writer', paths);
  const matches = createMatches({ read, reader, writer });
  return {
    paths,
    read,
    latencies: () => read(readLatencies),
    renamed: (fighter) => read(readEdits).fighter(fighter),
    matches,
    reader,
    writer,
    notices,
    async close() {
      try {
        await matches.settled();
        await reader.close();
        await writer.close();
      } finally {
        if (db.isOpen) db.close();
        release();
      }
    },
  };
}
