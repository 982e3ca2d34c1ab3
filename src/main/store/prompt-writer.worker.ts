import { workerData } from 'node:worker_threads';
import { serve } from '../threads/thread';
import { connect, databasePath } from './database';
import { addVersion, createPrompt, removePrompt, renamePrompt, setDraft } from './prompt-queries';
import { type Database, inTransaction } from './sql';

const db = connect(databasePath(workerData));

function writing<Args extends unknown[], Result>(
  change: (db: Database, ...args: Args) => Result,
): (...args: Args) => Result {
  return (...args) => inTransaction(db, () => change(db, ...args));
}

const methods = {
  create: writing(createPrompt),
  save: writing(addVersion),
  rename: writing(renamePrompt),
  remove: writing(removePrompt),
  setDraft: writing(setDraft),
  close: () => db.close(),
};
export type PromptWriterApi = typeof methods;

serve(workerData, methods);
