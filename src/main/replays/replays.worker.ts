import { workerData } from 'node:worker_threads';
import type { GameFrame } from '../../shared/game';
import { type Replay, toPortable } from '../../shared/replay';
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
