import { workerData } from 'node:worker_threads';
import { listBoards, readHumanRecords, readLeaderboard, readRatingChange } from './board-queries';
import { connect, databasePath } from './database';
import { readInsights } from './insight-queries';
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
  listBoards: reading(listBoards),
  readLeaderboard: reading(readLeaderboard),
  readInsights: reading(readInsights),
  readRatingChange: reading(readRatingChange),
  readHumanRecords: reading(readHumanRecords),
  close: () => connection?.close(),
};
export type ReaderApi = typeof methods;

serve(workerData, methods);
