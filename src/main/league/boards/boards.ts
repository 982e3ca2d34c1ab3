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
} from '../../../shared/boards';
import { rulesOnClock } from '../../../shared/clocks';
import type { GameId, Pair } from '../../../shared/game';
import type { ReaderApi } from '../../threads/store-reader.worker';
import type { WriterApi } from '../../threads/store-writer.worker';
import type { Thread } from '../../threads/thread';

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
  store: { reader: Thread<ReaderApi>; writer: Thread<WriterApi> } & Pick<Boards, 'latencies'>;
  games: Readonly<Record<GameId, { readonly rulesVersion: string }>>;
}

export function createBoards({ store: { reader, writer, latencies }, games }: Deps): Boards {
  const todaysRules = ({ game, clock }: GameBoardChoice): string => rulesOnClock(games[game].rulesVersion, clock);

  function gameBoard(choice: GameBoardChoice): GameBoardId {
    const { game, clock, rulesVersion = todaysRules(choice) } = choice;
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
        retired: id !== 'imported' && id.rulesVersion !== todaysRules(id),
      }));
    },
    leaderboard: (choice) => reader.call('readLeaderboard', board(choice)),
    insights: (choice) => reader.call('readInsights', gameBoard(choice)),
    leaderboardHtml: (choice, { bots = true } = {}) => reader.call('leaderboardHtml', board(choice), bots),
    ratingChange: (matchId) => reader.call('readRatingChange', matchId),
    latencies,
    humanRecords: () => reader.call('readHumanRecords'),
    importResults: (path, { replace = false } = {}) => writer.call('importResults', path, replace),
    clearImported: () => writer.call('clearImported'),
  };
}
