import { workerData } from 'node:worker_threads';
import { connect, databasePath } from './database';
import { searchMatches } from './match-queries';
import { type Database, inSnapshot } from './sql';
import { serve } from './thread';

let connection: Database | undefined;

function reading<Args extends unknown[], Result>(
  query: (db: Database, ...args: Args) => Result,
): (...args: Args) => Result {
  return (...args) => {
    connection ??= connect(databasePath(workerData), true);
    const db = connection;
    return inSnapshot(db, () => query(db, ...args));
  };
}

const methods = {
  searchMatches: reading(searchMatches),
  close: () => connection?.close(),
};
export type ReaderApi = typeof methods;

serve(workerData, methods);
