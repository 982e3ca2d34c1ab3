import type { Side } from '../../shared/game';
import { allRows, type Database, execute } from './sql';

export interface ImportedResult {
  sourceId: string;
  fighter0: string;
  fighter1: string;
  winner: Side;
}

export function listImported(db: Database): (ImportedResult & { seq: number })[] {
  return allRows(
    db,
    'SELECT seq, source_id AS sourceId, fighter0, fighter1, winner FROM imported_results ORDER BY seq',
  );
}

export function addImported(db: Database, { sourceId, fighter0, fighter1, winner }: ImportedResult): void {
  execute(db, 'INSERT INTO imported_results VALUES (NULL, ?, ?, ?, ?)', sourceId, fighter0, fighter1, winner);
}

export function setSourceId(db: Database, seq: number, sourceId: string): void {
  execute(db, 'UPDATE imported_results SET source_id = ? WHERE seq = ?', sourceId, seq);
}

export function clearImported(db: Database): void {
  execute(db, 'DELETE FROM imported_results');
}
