import type { RosterFighter } from '../../shared/models';
import { allRows, type Database, execute, firstRow, onlyRow } from './sql';

interface Row {
  id: number;
  entry: string;
}

function fighterOf({ id, entry }: Row): RosterFighter {
  return { id, entry: JSON.parse(entry) };
}

export function listRoster(db: Database): RosterFighter[] {
  return allRows<Row>(db, 'SELECT id, entry FROM roster ORDER BY folded_name').map(fighterOf);
}

export function findOnRoster(db: Database, foldedName: string): RosterFighter | undefined {
  const row = firstRow<Row>(db, 'SELECT id, entry FROM roster WHERE folded_name = ?', foldedName);
  return row && fighterOf(row);
}

/** Gives the fighter who has the name, or 'full', in place of saving. Without an id, adds one. */
export function putOnRoster(
  db: Database,
  { id, foldedName, entry }: { id: number | null; foldedName: string; entry: RosterFighter['entry'] },
  mostFighters: number,
): { saved: RosterFighter } | { namesake: RosterFighter } | 'full' {
  const namesake = findOnRoster(db, foldedName);
  if (namesake && namesake.id !== id) return { namesake };
  const { size } = onlyRow<{ size: number }>(db, 'SELECT count(*) AS size FROM roster');
  if (id === null && size >= mostFighters) return 'full';
  const sql = 'INSERT OR REPLACE INTO roster (id, folded_name, entry) VALUES (?, ?, ?) RETURNING id, entry';
  return { saved: fighterOf(onlyRow<Row>(db, sql, id, foldedName, JSON.stringify(entry))) };
}

export function removeFromRoster(db: Database, id: number): void {
  execute(db, 'DELETE FROM roster WHERE id = ?', id);
}
