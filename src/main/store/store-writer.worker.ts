import { workerData } from 'node:worker_threads';
import { MatchWriter } from './match-writer';
import type { PackedMatch } from './packed-match';
import { serve } from './thread';

const writer = new MatchWriter(workerData);

const methods = {
  save: (match: PackedMatch) => writer.save(match),
  close: () => writer.close(),
};
export type WriterApi = typeof methods;

serve(workerData, methods);
