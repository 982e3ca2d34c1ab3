import { workerData } from 'node:worker_threads';
import { type BoardId, withoutBots } from '../../shared/boards';
import { readInsights } from '../league/boards/insights';
import { readHumanRecords, readLeaderboard, readRatingChange } from '../league/boards/leaderboard';
import type { StoredResults } from '../league/boards/results';
import { storedResults } from '../store/board-queries';
import { searchMatches } from '../store/match-queries';
import { openReader } from '../store/reader';
import type { Database } from '../store/sql';
import { listCoachable, listModelMatches } from '../store/studio-queries';
import { readPastMatches } from '../store/usage-queries';
import { serve } from './thread';

const { read, close } = openReader(workerData);

function reading<Args extends unknown[], Result>(
  query: (db: Database, ...args: Args) => Result,
): (...args: Args) => Result {
  return (...args) => read(query, ...args);
}

function fromResults<Args extends unknown[], Result>(
  assemble: (results: StoredResults, ...args: Args) => Result,
): (...args: Args) => Result {
  return (...args) => read((db) => assemble(storedResults(db), ...args));
}

const methods = {
  searchMatches: reading(searchMatches),
  listBoards: fromResults((results) => results.boards()),
  readLeaderboard: fromResults(readLeaderboard),
  readInsights: fromResults(readInsights),
  readRatingChange: fromResults(readRatingChange),
  readHumanRecords: fromResults(readHumanRecords),
  listModelMatches: reading(listModelMatches),
  readPastMatches: reading(readPastMatches),
  listCoachable: reading(listCoachable),
  async leaderboardHtml(id: BoardId, bots: boolean): Promise<string> {
    const { leaderboardPage } = await import('../exports/leaderboard-page');
    const board = fromResults(readLeaderboard)(id);
    return leaderboardPage(bots ? board : withoutBots(board));
  },
  close,
};
export type ReaderApi = typeof methods;

serve(methods);
