import { workerData } from 'node:worker_threads';
import { type BoardId, withoutBots } from '../../shared/boards';
import { readInsights } from '../league/boards/insights';
import { readHumanRecords, readLeaderboard, readRatingChange } from '../league/boards/leaderboard';
import type { StoredResults } from '../league/boards/results';
import { storedResults } from '../store/board-queries';
import { listDrillSummaries } from '../store/drill-queries';
import { listEdits, listFighters } from '../store/edit-queries';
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

function onBoard<Id, Result>(
  assemble: (results: StoredResults, id: Id) => Result,
): (id: Id, tournament?: string) => Result {
  return (id, tournament) => read((db) => assemble(storedResults(db, tournament), id));
}

const readBoard = onBoard((results, id: BoardId) => ({
  ...readLeaderboard(results, id),
  ...(id !== 'imported' && results.omissions(id)),
}));

const methods = {
  searchMatches: reading(searchMatches),
  listBoards: reading((db, tournament?: string) => storedResults(db, tournament).boards()),
  listEdits: reading(listEdits),
  listFighters: reading(listFighters),
  readLeaderboard: readBoard,
  readInsights: onBoard(readInsights),
  readRatingChange: fromResults(readRatingChange),
  readHumanRecords: fromResults(readHumanRecords),
  listModelMatches: reading(listModelMatches),
  readPastMatches: reading(readPastMatches),
  listCoachable: reading(listCoachable),
  async leaderboardHtml(bots: boolean, id: BoardId, tournament?: string): Promise<string> {
    const { leaderboardPage } = await import('../exports/leaderboard-page');
    const board = readBoard(id, tournament);
    return leaderboardPage(bots ? board : withoutBots(board), read(listDrillSummaries));
  },
  close,
};
export type ReaderApi = typeof methods;

serve(methods);
