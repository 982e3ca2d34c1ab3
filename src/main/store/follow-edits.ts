import { bySide, SIDES } from '../../shared/game';
import type { MatchSummary } from '../../shared/match';
import type { Edits } from '../league/boards/edits';
import { readEdits } from './edit-queries';
import { readSummary } from './match-queries';
import { addStats, readStats } from './running-totals';
import { allRows, type Database, execute, firstRow } from './sql';

type Row = Record<'seq' | 'board' | 'fighter0' | 'fighter1' | 'rated', number>;

export function searchTextOf({ id, fighters, series }: MatchSummary): string {
  return [id, ...fighters, series?.name ?? ''].join(' ').toLowerCase();
}

/** Makes the index and the totals of the matches that fit `condition` agree with the edits, so that boards read none. */
export function followEdits(db: Database, condition: string, ...values: (string | number)[]): void {
  const edits = readEdits(db);
  const sql = `SELECT seq, board, fighter0, fighter1, rated FROM matches WHERE ${condition}`;
  for (const row of allRows<Row>(db, sql, ...values)) follow(db, edits, row);
}

export function hasEdits(db: Database): boolean {
  return firstRow(db, 'SELECT 1 FROM board_edits LIMIT 1') !== undefined;
}

function follow(db: Database, edits: Edits, row: Row): void {
  const played = readSummary(db, row.seq);
  const match = edits.match(played);
  const idOf = (key: string) => firstRow<{ id: number }>(db, 'SELECT id FROM fighters WHERE key = ?', key)?.id;
  const fighters = bySide((side) => idOf(edits.keyOf(played.fighterKeys[side])) ?? row[`fighter${side}`]);

  const sql = 'UPDATE matches SET fighter0 = ?, fighter1 = ?, rated = ?, search_text = ? WHERE seq = ?';
  execute(db, sql, ...fighters, Number(match.rated), searchTextOf(match), row.seq);
  if (match.leftOut) execute(db, 'INSERT OR IGNORE INTO left_out VALUES (?, ?)', row.seq, Number(played.rated));
  else execute(db, 'DELETE FROM left_out WHERE seq = ?', row.seq);

  const before = bySide((side) => (row.rated ? row[`fighter${side}`] : null));
  const after = bySide((side) => (match.rated ? fighters[side] : null));
  const moved = SIDES.filter((side) => before[side] !== after[side]);
  if (moved.length === 0) return;
  const { counted } = readStats(db, row.seq);
  for (const side of moved) {
    if (before[side] !== null) addStats(db, row.board, before[side], counted[side], -1);
    if (after[side] !== null) addStats(db, row.board, after[side], counted[side]);
  }
}
