import { accessSync, constants, mkdirSync } from 'node:fs';
import type { Problem } from '../../shared/errors';
import type { Context } from '../context';
import { databasePath, openDatabase } from './database';
import { explainingFaults } from './faults';
import { createMatches, type Matches } from './match-store';
import type { Database } from './sql';
import type { ReaderApi } from './store-reader.worker';
import type { WriterApi } from './store-writer.worker';
import { type StoreThread, storeThread } from './thread';
import { storeUnsaved } from './unsaved';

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

export function openStore(context: Pick<Context, 'home' | 'programDir'>): Store {
  const { home } = context;
  const notices: Problem[] = [];
  const db = explainingFaults(home, () => {
    mkdirSync(home, { recursive: true });
    accessSync(home, constants.W_OK);
    return openDatabase(databasePath(home));
  });
  storeUnsaved(db, home);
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
      }
    },
  };
}
