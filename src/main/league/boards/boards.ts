import { DEFAULT_GAME, GAME_IDS, GAMES } from '../../../games/registry';
import type { BoardEdit, KnownFighter, StoredEdit } from '../../../shared/board-edits';
import {
  type BoardChoice,
  type BoardId,
  type BoardListing,
  boardsFitting,
  type GameBoardChoice,
  type GameBoardId,
  type HumanRecord,
  type ImportReport,
  type Insights,
  type Leaderboard,
  type RatingChange,
} from '../../../shared/boards';
import { rulesOnClock } from '../../../shared/clocks';
import { engineOf, SETTINGS, USUAL_SETTINGS } from '../../../shared/conditions';
import { UsageError } from '../../../shared/errors';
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
  fighters(): Promise<KnownFighter[]>;
  /** Those in force, oldest first. */
  edits(): Promise<StoredEdit[]>;
  edit(edit: BoardEdit): Promise<StoredEdit>;
  /** The latest, unless a number is given. */
  undo(number?: number): Promise<StoredEdit>;
}

interface Deps {
  store: { reader: Thread<ReaderApi>; writer: Thread<WriterApi> } & Pick<Boards, 'latencies'>;
  games: Readonly<Record<GameId, { readonly rulesVersion: string }>>;
}

export function createBoards({ store: { reader, writer, latencies }, games }: Deps): Boards {
  async function list(tournament?: string): Promise<BoardListing[]> {
    return (await reader.call('listBoards', tournament)).map(({ id, matches }) => ({
      id,
      matches,
      retired:
        id !== 'imported' && id.rulesVersion !== rulesOnClock((engineOf(id) ?? games[id.game]).rulesVersion, id.clock),
    }));
  }

  /** If none fits, the board that such a match would start. */
  async function gameBoard(choice: GameBoardChoice): Promise<GameBoardId> {
    const listings = await list(choice.tournament);
    if (choice.tournament !== undefined && listings.length === 0) {
      throw new UsageError(`No match has been played in a tournament named "${choice.tournament}".`, 'Choose another.');
    }
    const [played] = boardsFitting(choice, listings);
    if (played) return played.id;
    const engineIn = (game: GameId) => GAMES[game].engines.find(({ id }) => id === choice.engine);
    const { game = GAME_IDS.find(engineIn) ?? DEFAULT_GAME, clock = 'live' } = choice;
    checkCast({ game, engine: choice.engine }, []);
    const { rulesVersion = rulesOnClock((engineIn(game) ?? games[game]).rulesVersion, clock) } = choice;
    const id = { game, clock, rulesVersion, ...USUAL_SETTINGS };
    for (const name of SETTINGS) id[name] = choice[name] ?? id[name];
    return id;
  }

  async function board(choice: BoardChoice): Promise<[id: BoardId, tournament?: string]> {
    return choice === 'imported' ? [choice] : [await gameBoard(choice), choice.tournament];
  }

  return {
    list: () => list(),
    fighters: () => reader.call('listFighters'),
    edits: () => reader.call('listEdits'),
    edit: (edit) => writer.call('makeEdit', edit),
    undo: (number) => writer.call('undoEdit', number),
    leaderboard: async (choice) => reader.call('readLeaderboard', ...(await board(choice))),
    insights: async (choice) => reader.call('readInsights', await gameBoard(choice), choice.tournament),
    leaderboardHtml: async (choice, { bots = true } = {}) =>
      reader.call('leaderboardHtml', bots, ...(await board(choice))),
    ratingChange: (matchId) => reader.call('readRatingChange', matchId),
    latencies,
    humanRecords: () => reader.call('readHumanRecords'),
    importResults: (path, { replace = false } = {}) => writer.call('importResults', path, replace),
    clearImported: () => writer.call('clearImported'),
  };
}
