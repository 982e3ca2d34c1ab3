import type { DrillResult, DrillSummary } from '../../shared/drills';
import { groupBy } from '../../shared/group-by';
import { readEdits } from './edit-queries';
import { allRows, type Database, execute, firstRow } from './sql';

const MAX_LISTED = 200;

export function insertDrillResult(db: Database, result: DrillResult): void {
  const sql = "INSERT INTO activities (kind, id, subject, record) VALUES ('drills', ?, ?, ?)";
  execute(db, sql, result.id, result.fighter.key, JSON.stringify(result));
}

export function latestDrillResult(db: Database, fighterKey: string, drillsVersion?: string): DrillResult | null {
  const sql = `SELECT record FROM activities WHERE kind = 'drills' AND subject = ?
    AND record ->> 'drillsVersion' = ifnull(?, record ->> 'drillsVersion') ORDER BY seq DESC LIMIT 1`;
  const row = firstRow<{ record: string }>(db, sql, fighterKey, drillsVersion ?? null);
  return row ? JSON.parse(row.record) : null;
}

/** Each fighter's latest, best first, under the names that the boards use. */
export function listDrillSummaries(db: Database): DrillSummary[] {
  const rows = allRows<{ summary: string }>(
    db,
    `SELECT json_remove(record, '$.answers') AS summary FROM activities WHERE seq IN (
       SELECT max(seq) AS last FROM activities WHERE kind = 'drills' GROUP BY subject ORDER BY last DESC LIMIT ${MAX_LISTED}
     ) ORDER BY seq DESC`,
  );
  const edits = readEdits(db);
  const summaries = rows.map((row): DrillSummary => {
    const summary: DrillSummary = JSON.parse(row.summary);
    const { key, name, kind } = edits.fighter({ ...summary.fighter, entry: summary.entry });
    return { ...summary, fighter: { key, name, kind } };
  });
  return [...groupBy(summaries, ({ fighter }) => fighter.key)]
    .flatMap(([key, merged]) => (edits.excludes('fighter', key) ? [] : merged.slice(0, 1)))
    .sort((a, b) => b.score - a.score);
}
