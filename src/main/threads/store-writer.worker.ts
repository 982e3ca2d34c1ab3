import { workerData } from 'node:worker_threads';
import { MatchWriter } from '../store/match-writer';
import type { PackedMatch } from '../store/packed-match';
import { serve } from './thread';

const writer = new MatchWriter(workerData);

const importer = () => import('../imports/import-results');

const methods = {
  save: (match: PackedMatch) => writer.save(match),
  importResults: async (path: string, replace: boolean) =>
    (await importer()).importResults(writer.connection(), path, replace),
  clearImported: async () => (await importer()).clearImported(writer.connection()),
  close: () => writer.close(),
};
export type WriterApi = typeof methods;

serve(workerData, methods);
