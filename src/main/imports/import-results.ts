import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { ImportReport } from '../../shared/boards';
import { RingsideError } from '../../shared/errors';
import { addImported, clearImported, listImported, setSourceId } from '../store/imported-queries';
import type { Database } from '../store/sql';
import { digitsKept, findKnown } from './known-results';
import { parseResults } from './results-csv';

const MAX_MEGABYTES = 20;
const MAX_FIGHTERS = 500;

async function readLimited(path: string): Promise<string> {
  const limit = MAX_MEGABYTES * 2 ** 20;
  const bytes = await buffer(createReadStream(path, { end: limit })).catch(() => {
    throw new RingsideError(`Cannot read ${path}.`, 'Give the path of a results.csv that you may open.');
  });
  if (bytes.length > limit) {
    throw new RingsideError(`${path} is larger than ${MAX_MEGABYTES} MB.`, 'Split it, and import each part.');
  }
  return legacyHookDecode(bytes);
}

type Parsed = ReturnType<typeof parseResults>;

export async function readResults(path: string): Promise<Parsed> {
  return parseResults(await readLimited(path));
}

/** With `replace`, the board's earlier results go, unless the file has none to put in their place. */
export function addResults(db: Database, { results, problems }: Parsed, replace: boolean): ImportReport {
  if (results.length === 0) return { imported: 0, duplicates: 0, problems };

  if (replace) clearImported(db);
  const stored = listImported(db);
  const fighters = new Set([...stored, ...results].flatMap(({ fighter0, fighter1 }) => [fighter0, fighter1]));
  if (fighters.size > MAX_FIGHTERS) {
    throw new RingsideError(
      `The imported board would hold ${fighters.size} fighters, and the limit is ${MAX_FIGHTERS}.`,
      'Check that the model columns hold model names. Nothing was imported.',
    );
  }

  const known = findKnown(results, stored);
  let inexact = 0;
  for (const result of results) {
    const twin = known.get(result);
    if (!twin) {
      addImported(db, result);
      continue;
    }
    if (Number.isFinite(Math.min(digitsKept(result), digitsKept(twin)))) inexact++;
    if (digitsKept(result) > digitsKept(twin)) setSourceId(db, twin.seq, result.sourceId);
  }
  if (inexact > 0) {
    const message = `A spreadsheet has rounded the ids, so ${inexact} rows were taken as duplicates by their fighters, winner and rough time. If they are other matches, import the original files.`;
    problems.push({ line: null, message });
  }
  return { imported: results.length - known.size, duplicates: known.size, problems };
}
