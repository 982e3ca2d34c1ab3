import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import type { Problem } from '../../shared/errors';
import { plural } from '../../shared/format';
import type { Context } from '../context';
import type { ReaderApi } from '../threads/store-reader.worker';
import type { WriterApi } from '../threads/store-writer.worker';
import { type StoreThread, storeThread } from '../threads/thread';
import { databasePath } from './database';
import { explainingFaults } from './faults';
import { type FolderLock, shareFolder } from './folder-lock';
import { createMatches, type Matches } from './match-store';
import { openRepaired } from './repair';
import type { Database } from './sql';
import { reserveSpace, storeUnsaved, unsavedFolder } from './unsaved';

export interface Store {
  /** For small reads and writes. It runs on the game loop's thread. */
  db: Database;
  matches: Matches;
  /** Whatever is slow, or waits for the disk, runs in one of these. */
  reader: StoreThread<ReaderApi>;
  writer: StoreThread<WriterApi>;
  /** What the user must be told about this start, such as a damaged file set aside. */
  notices: Problem[];
  close(): Promise<void>;
}

/** Throws a RingsideError if the folder is read-only or full, or if its database is from a newer version. */
function openFolder(home: string): Pick<Store, 'db' | 'notices'> & { lock: FolderLock } {
  mkdirSync(home, { recursive: true });
  for (const path of [home, databasePath(home)]) if (existsSync(path)) accessSync(path, constants.W_OK);
  const lock = shareFolder(home);
  try {
    reserveSpace(home);
    const notices: Problem[] = [];
    const db = openRepaired(home, lock, notices);
    const waiting = storeUnsaved(db, home);
    // From here this connection shares its thread with the game loops, which must never wait for the disk.
    db.exec('PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 0');
    if (waiting > 0) {
      notices.push({
        message: `${plural(waiting, 'finished match', 'finished matches')} could not be added to the database.`,
        remedy: `Each is kept in ${unsavedFolder(home)}, and is tried again at every start.`,
      });
    }
    return { db, notices, lock };
  } catch (error) {
    lock.release();
    throw error;
  }
}

export function openStore(context: Pick<Context, 'home' | 'programDir'>): Store {
  const { home } = context;
  const { db, notices, lock } = explainingFaults(home, () => openFolder(home));
  const reader = storeThread<ReaderApi>(context, 'store-reader');
  const writer = storeThread<WriterApi>(context, 'store-writer');
  const matches = createMatches({ home, db, reader, writer });
  return {
    db,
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
        lock.release();
      }
    },
  };
}
