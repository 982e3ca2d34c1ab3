import { workerData } from 'node:worker_threads';
import { PORTABLE_PLAYBACKS } from '../../games/portable-playbacks';
import { GAMES } from '../../games/registry';
import type { Leaderboard } from '../../shared/boards';
import { RingsideError } from '../../shared/errors';
import type { GameFrame } from '../../shared/game';
import { type Replay, toPortable } from '../../shared/replay';
import { bestMatches } from '../exports/best-matches';
import type { ListExport, Piece } from '../exports/export-pieces';
import { openReader } from '../store/reader';
import { serve } from '../threads/thread';
import { encodeMatchFile } from './match-file';
import { OpenMatches } from './open-matches';

const { read, close } = openReader(workerData);
const matches = new OpenMatches(workerData.home, read);
const exporting = new Map<number, Generator<Piece, void>>();
let nextExport = 0;

const methods = {
  addFile: (path: string): string => matches.addFile(path),
  async open(key: string): Promise<Replay> {
    const { record, footage, fromFile } = await matches.takeFresh(key);
    return {
      key: fromFile ? key : record.id,
      match: toPortable(record),
      fromFile,
      verification: footage.verify(),
      noPicture: footage.noPicture,
    };
  },
  frameAt: async (key: string, frame: number): Promise<GameFrame | null> =>
    (await matches.take(key)).footage.frameAt(frame),
  async matchFile(key: string): Promise<Uint8Array[]> {
    const { record, video } = await matches.takeFresh(key);
    return encodeMatchFile(record, video);
  },
  async matchPage(key: string): Promise<Uint8Array[]> {
    const { matchPage } = await import('../exports/match-page');
    const { record, footage } = await matches.takeFresh(key);
    if (!PORTABLE_PLAYBACKS[record.game]) {
      throw new RingsideError(
        `A ${GAMES[record.game].title} match is kept as video, which is too large for a web page.`,
        'Save it as a .ringside match file, or as a video from its replay in the app.',
      );
    }
    if (footage.noPicture) throw new RingsideError(`A page would have nothing to play. ${footage.noPicture}`);
    return [Buffer.from(matchPage([record]))];
  },
  async withBestMatches(page: string, board: Leaderboard): Promise<string> {
    const { withMatches } = await import('../exports/match-page');
    const best = bestMatches(read, board);
    return best.length > 0 ? withMatches(page, best) : page;
  },
  async beginExport(request: ListExport): Promise<number> {
    const { exportPieces } = await import('../exports/export-pieces');
    exporting.set(nextExport, exportPieces(read, request));
    return nextExport++;
  },
  nextPiece: (handle: number): Piece | null => exporting.get(handle)?.next().value ?? null,
  endExport: (handle: number): boolean => exporting.delete(handle),
  close,
};
export type ReplaysApi = typeof methods;

serve(methods);
