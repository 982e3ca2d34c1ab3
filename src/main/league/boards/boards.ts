import type { EngineFacts } from '../../../games/module';
import { GAMES } from '../../../games/registry';
import {
  type BoardChoice,
  type BoardId,
  type BoardListing,
  engineOfBoard,
  enginePlayedLast,
  type GameBoardChoice,
  type GameBoardId,
  type HumanRecord,
  type ImportReport,
  type Insights,
  type Leaderboard,
  type RatingChange,
} from '../../../shared/boards';
import { rulesOnClock } from '../../../shared/clocks';
import type { GameId, Pair } from '../../../shared/game';
import { checkCast } from '../../match/cast';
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
  function todaysRules({ game, clock }: GameBoardChoice, engine: EngineFacts | undefined): string {
    return rulesOnClock((engine ?? games[game]).rulesVersion, clock);
  }

  async function gameBoard(choice: GameBoardChoice): Promise<GameBoardId> {
    const { game, clock, rulesVersion } = choice;
    checkCast(choice, []);
    if (rulesVersion !== undefined) return { game, clock, rulesVersion };
    const unsaid = choice.engine === undefined && GAMES[game].engines.length > 1;
    const engine = unsaid ? enginePlayedLast(game, await reader.call('listBoards')) : engineOfBoard(choice);
    return { game, clock, rulesVersion: todaysRules(choice, engine) };
  }

  async function board(choice: BoardChoice): Promise<BoardId> {
    return choice === 'imported' ? choice : gameBoard(choice);
  }

  return {
    async list() {
      return (await reader.call('listBoards')).map(({ id, matches }) => ({
        id,
        matches,
        retired: id !== 'imported' && id.rulesVersion !== todaysRules(id, engineOfBoard(id)),
      }));
    },
    leaderboard: async (choice) => reader.call('readLeaderboard', await board(choice)),
    insights: async (choice) => reader.call('readInsights', await gameBoard(choice)),
    leaderboardHtml: async (choice, { bots = true } = {}) => reader.call('leaderboardHtml', await board(choice), bots),
    ratingChange: (matchId) => reader.call('readRatingChange', matchId),
    latencies,
    humanRecords: () => reader.call('readHumanRecords'),
    importResults: (path, { replace = false } = {}) => writer.call('importResults', path, replace),
    clearImported: () => writer.call('clearImported'),
  };
}
