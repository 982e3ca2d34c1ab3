import type {
  BoardChoice,
  BoardId,
  BoardListing,
  GameBoardChoice,
  GameBoardId,
  HumanRecord,
  ImportReport,
  Insights,
  Leaderboard,
  RatingChange,
} from '../../shared/boards';
import type { GameId, Pair } from '../../shared/game';
import { explainingFaults } from './faults';
import { allRows } from './sql';
import type { Store } from './store';

export interface Boards {
  /** The boards that have matches, the one played last first. */
  list(): Promise<BoardListing[]>;
  leaderboard(choice: BoardChoice): Promise<Leaderboard>;
  insights(choice: GameBoardChoice): Promise<Insights>;
  /** One page, with the plots, that needs no other file and no network. */
  leaderboardHtml(choice: BoardChoice, options?: { bots?: boolean }): Promise<string>;
  /** Null for a match that moves no rating. */
  ratingChange(matchId: string): Promise<Pair<RatingChange> | null>;
  /** The median reaction in each model's latest matches, in milliseconds, by `Identity.entry.spec`. */
  latencies(): Map<string, number>;
  humanRecords(): Promise<HumanRecord[]>;
  importResults(path: string, options?: { replace?: boolean }): Promise<ImportReport>;
  clearImported(): Promise<void>;
}

interface Deps {
  home: string;
  store: Pick<Store, 'db' | 'reader' | 'writer'>;
  games: Readonly<Record<GameId, { readonly rulesVersion: string }>>;
}

export function createBoards({ home, store: { db, reader, writer }, games }: Deps): Boards {
  function gameBoard({ game, clock, rulesVersion = games[game].rulesVersion }: GameBoardChoice): GameBoardId {
    return { game, clock, rulesVersion };
  }

  function board(choice: BoardChoice): BoardId {
    return choice === 'imported' ? choice : gameBoard(choice);
  }

  return {
    async list() {
      return (await reader.call('listBoards')).map(({ id, matches }) => ({
        id,
        matches,
        retired: id !== 'imported' && id.rulesVersion !== games[id.game].rulesVersion,
      }));
    },
    leaderboard: (choice) => reader.call('readLeaderboard', board(choice)),
    insights: (choice) => reader.call('readInsights', gameBoard(choice)),
    leaderboardHtml: (choice, { bots = true } = {}) => reader.call('leaderboardHtml', board(choice), bots),
    ratingChange: (matchId) => reader.call('readRatingChange', matchId),
    latencies() {
      const sql = 'SELECT spec, median(value) AS ms FROM reactions, json_each(recent) GROUP BY spec';
      const rows = explainingFaults(home, () => allRows<{ spec: string; ms: number }>(db, sql));
      return new Map(rows.map(({ spec, ms }) => [spec, ms]));
    },
    humanRecords: () => reader.call('readHumanRecords'),
    importResults: (path, { replace = false } = {}) => writer.call('importResults', path, replace),
    clearImported: () => writer.call('clearImported'),
  };
}
