import { workerData } from 'node:worker_threads';
import type { GameFrame } from '../../shared/game';
import { type Replay, toPortable } from '../../shared/replay';
import type { ListExport, Piece } from '../exports/export-pieces';
import { connect, databasePath } from '../store/database';
import type { Database } from '../store/sql';
import { serve } from '../threads/thread';
import { encodeMatchFile } from './match-file';
import { Shelf } from './open-matches';

const home: string = workerData;
let connection: Database | undefined;
const db = (): Database => (connection ??= connect(databasePath(home), true));
const shelf = new Shelf(home, db);
const exporting = new Map<number, Generator<Piece, void>>();
let nextExport = 0;

const methods = {
  addFile: (path: string): string => shelf.addFile(path),
  async open(key: string): Promise<Replay> {
    const { record, footage, fromFile } = await shelf.take(key);
    return {
      key: fromFile ? key : record.id,
      match: toPortable(record),
      fromFile,
      verification: footage.verify(),
      noPicture: footage.noPicture,
    };
  },
  frameAt: async (key: string, frame: number): Promise<GameFrame | null> =>
    (await shelf.take(key)).footage.frameAt(frame),
  async matchFile(key: string): Promise<Uint8Array[]> {
    const { record, video } = await shelf.take(key);
    return encodeMatchFile(record, video);
  },
  async beginExport(request: ListExport): Promise<number> {
    const { exportPieces } = await import('../exports/export-pieces');
    exporting.set(nextExport, exportPieces(db(), request));
    return nextExport++;
  },
  nextPiece: (handle: number): Piece | null => exporting.get(handle)?.next().value ?? null,
  endExport: (handle: number): boolean => exporting.delete(handle),
  close: (): void => connection?.close(),
};
export type ReplaysApi = typeof methods;

serve(home, methods);
