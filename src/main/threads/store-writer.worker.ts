import { workerData } from 'node:worker_threads';
import type { ImportReport } from '../../shared/boards';
import { insertDrillResult } from '../store/drill-queries';
import { querying } from '../store/faults';
import { clearImported } from '../store/imported-queries';
import { makeEdit, undoEdit } from '../store/make-edits';
import { MatchWriter } from '../store/match-writer';
import type { PackedMatch } from '../store/packed-match';
import type { StorePaths } from '../store/reader';
import { putOnRoster, removeFromRoster } from '../store/roster-queries';
import { type Database, inTransaction } from '../store/sql';
import { createTournament, updateTournament } from '../store/tournament-queries';
import { addVersion, createPrompt, removePrompt, renamePrompt, setDraft } from '../studio/prompt-versions';
import { serve } from './thread';

const { home }: StorePaths = workerData;
const writer = new MatchWriter(home);

function writing<Args extends unknown[], Result>(
  change: (db: Database, ...args: Args) => Result,
): (...args: Args) => Result {
  return (...args) =>
    querying(home, () => {
      const db = writer.connection();
      return inTransaction(db, () => change(db, ...args));
    });
}

/** Every write to the database: any of them may wait for the disk or a lock, and the game loops must not. */
const methods = {
  save: (match: PackedMatch) => writer.save(match),
  async importResults(path: string, replace: boolean): Promise<ImportReport> {
    const { addResults, readResults } = await import('../imports/import-results');
    return writing(addResults)(await readResults(path), replace);
  },
  clearImported: writing(clearImported),
  makeEdit: writing(makeEdit),
  undoEdit: writing(undoEdit),
  putOnRoster: writing(putOnRoster),
  removeFromRoster: writing(removeFromRoster),
  createTournament: writing(createTournament),
  updateTournament: writing(updateTournament),
  insertDrillResult: writing(insertDrillResult),
  createPrompt: writing(createPrompt),
  savePrompt: writing(addVersion),
  renamePrompt: writing(renamePrompt),
  removePrompt: writing(removePrompt),
  setDraft: writing(setDraft),
  close: () => writer.close(),
};
export type WriterApi = typeof methods;

serve(methods);
