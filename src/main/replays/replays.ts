import { withoutBots } from '../../shared/boards';
import type { GameFrame } from '../../shared/game';
import type { Exported, ExportRequest, Replay } from '../../shared/replay';
import type { Context } from '../context';
import { DraftFile } from '../exports/draft-file';
import type { Piece } from '../exports/export-pieces';
import type { Boards } from '../league/boards/boards';
import type { Tournaments } from '../league/tournaments/tournaments';
import type { Store } from '../store/store';
import { lazyThread } from '../threads/thread';
import type { ReplaysApi } from './replays.worker';

export interface Replays {
  /** `key` is a stored match's id, the start of one, or the `key` of an opened file's replay. */
  open(key: string): Promise<Replay>;
  /** Someone else's match. It is never stored. */
  openFile(path: string): Promise<Replay>;
  /** The picture after that many frames. Null when the match has none. */
  frameAt(key: string, frame: number): Promise<GameFrame | null>;
  /** Each piece is made when it is asked for. */
  export(request: ExportRequest): AsyncGenerator<Piece>;
  exportTo(path: string, request: ExportRequest, signal?: AbortSignal): Promise<Exported>;
  /** A file that is removed again if the program closes before it is kept. */
  draft(path: string): Promise<DraftFile>;
  close(): Promise<void>;
}

interface Deps extends Pick<Context, 'programDir'> {
  store: Pick<Store, 'paths'>;
  boards: Pick<Boards, 'leaderboard' | 'leaderboardHtml'>;
  tournaments: Pick<Tournaments, 'planOf'>;
}

/** Unpacking, playing again and exporting all happen on a thread, away from the game loops. */
export function createReplays(deps: Deps): Replays {
  const thread = lazyThread<ReplaysApi>(deps.programDir, 'replays', deps.store.paths);
  const drafts: DraftFile[] = [];

  async function wholeText(
    request: Extract<ExportRequest, { board: unknown } | { kind: 'experiment' }>,
  ): Promise<string> {
    if (request.kind === 'experiment') {
      const { experimentText } = await import('../experiments/experiment-file');
      return experimentText(deps.tournaments.planOf(request.tournament));
    }
    const { board: choice, bots, withMatches } = request;
    if (request.kind === 'leaderboard' && !withMatches) return deps.boards.leaderboardHtml(choice, request);
    const whole = await deps.boards.leaderboard(choice);
    const board = bots ? whole : withoutBots(whole);
    if (request.kind === 'leaderboard')
      return thread.call('withBestMatches', await deps.boards.leaderboardHtml(choice, request), board);
    const { leaderboardCsv } = await import('../exports/leaderboard-csv');
    return leaderboardCsv(board);
  }

  async function* pieces(request: ExportRequest): AsyncGenerator<Piece> {
    if ('board' in request || request.kind === 'experiment') {
      yield { bytes: Buffer.from(await wholeText(request)), count: 1 };
    } else if ('key' in request) {
      const parts = await thread.call(request.kind === 'match' ? 'matchFile' : 'matchPage', request.key);
      yield* parts.map((bytes, place) => ({ bytes, count: place === 0 ? 1 : 0 }));
    } else {
      const handle = await thread.call('beginExport', request);
      try {
        for (
          let piece = await thread.call('nextPiece', handle);
          piece;
          piece = await thread.call('nextPiece', handle)
        ) {
          yield piece;
        }
      } finally {
        await thread.call('endExport', handle);
      }
    }
  }

  async function draft(path: string): Promise<DraftFile> {
    const file = await DraftFile.create(path);
    drafts.push(file);
    return file;
  }

  return {
    open: (key) => thread.call('open', key),
    openFile: async (path) => thread.call('open', await thread.call('addFile', path)),
    frameAt: (key, frame) => thread.call('frameAt', key, frame),
    export: pieces,
    async exportTo(path, request, signal) {
      const file = await draft(path);
      let count = 0;
      let leftOut = 0;
      try {
        for await (const piece of pieces(request)) {
          signal?.throwIfAborted();
          await file.write(piece.bytes);
          count += piece.count;
          leftOut += piece.leftOut ?? 0;
        }
        await file.keep();
      } finally {
        await file.discard();
      }
      return { path, count, ...(leftOut > 0 && { leftOut }) };
    },
    draft,
    async close() {
      await Promise.allSettled(drafts.map((file) => file.discard()));
      await thread.close();
    },
  };
}
