import { workerData } from 'node:worker_threads';
import { type BoardId, withoutBots } from '../../shared/boards';
import { listBoards, readHumanRecords, readLeaderboard, readRatingChange } from '../store/board-queries';
import { connect, databasePath } from '../store/database';
import { readInsights } from '../store/insight-queries';
import { searchMatches } from '../store/match-queries';
import { type Database, inSnapshot } from '../store/sql';
import { listModelMatches, listPupils } from '../store/studio-queries';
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
  listModelMatches: reading(listModelMatches),
  listPupils: reading(listPupils),
  async leaderboardHtml(id: BoardId, bots: boolean): Promise<string> {
    const { leaderboardPage } = await import('../exports/leaderboard-page');
    const board = reading(readLeaderboard)(id);
    return leaderboardPage(bots ? board : withoutBots(board));
  },
  close: () => connection?.close(),
};
export type ReaderApi = typeof methods;

serve(workerData, methods);
