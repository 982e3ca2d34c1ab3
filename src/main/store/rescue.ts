import { DatabaseSync } from '@photostructure/sqlite';
import type { Identity } from '../../shared/fighter';
import { KINDS } from '../../shared/fighter-kinds';
import { kindOf } from '../../shared/fighter-spec';
import { bySide } from '../../shared/game';
import type { MatchRecord, MatchSummary } from '../../shared/match';
import { matchOptionsSchema, sideSchema } from '../../shared/schemas';
import { emptyStats } from '../match/match-stats';
import { faultOf } from './faults';
import { followEdits, hasEdits } from './follow-edits';
import { insertMatch } from './insert-match';
import { readBody, readSummary, readTexts } from './match-queries';
import { type Body, packMatchAtOnce, unpackMatch } from './packed-match';
import { allRows, type Database, execute, inTransaction, onlyRow } from './sql';

/** Saving each rescued match fills these again, so that their sums agree with the matches that are left. */
const MATCH_TABLES =
  'boards matches match_summaries match_bodies shared_texts fighters fighter_totals quotes reactions left_out'.split(
    ' ',
  );
const LAST_ROW = 2 ** 31;

type Row = Record<string, string | number | Uint8Array | null>;

/** Copies every readable row of a damaged file, which is only read. Doing it twice adds nothing. */
export function rescue(damagedPath: string, db: Database): { matches: number; partial: number } {
  const counts = { matches: 0, partial: 0 };
  const old = readable(() => new DatabaseSync(damagedPath, { readOnly: true, defensive: false }));
  if (!old) return counts;
  try {
    // This lets SQLite read a file that is shorter than its header says.
    readable(() => old.exec('PRAGMA writable_schema = ON'));
    inTransaction(db, () => {
      for (const seq of readableMatches(old)) {
        const body = readable(() => readBody(old, seq));
        const whole = body && readable(() => unpackMatch(body.summary, body, readTexts(old, seq)));
        const record = whole ?? readable(() => remainsOf(old, body?.summary ?? checked(readSummary(old, seq)), body));
        if (!record || !copied(db, () => insertMatch(db, packMatchAtOnce(record)))) continue;
        counts.matches++;
        if (!whole) counts.partial++;
      }
      const tables = allRows<{ name: string }>(db, "SELECT name FROM sqlite_schema WHERE type = 'table'");
      for (const { name } of tables) if (!MATCH_TABLES.includes(name)) copyTable(old, db, name);
      if (hasEdits(db)) followEdits(db, 'TRUE');
    });
    return counts;
  } finally {
    old.close();
  }
}

/** Damage can surface as any error at all. */
function readable<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** False for a garbled row that the new database refuses. A fault of the disk ends the rescue. */
function copied(db: Database, write: () => void): boolean {
  db.exec('SAVEPOINT one_row');
  try {
    write();
    return true;
  } catch (error) {
    if (faultOf(error)) throw error;
    db.exec('ROLLBACK TO one_row');
    return false;
  } finally {
    if (db.isTransaction) db.exec('RELEASE one_row');
  }
}

/** Steps over unreadable pages, with a stride that grows so slowly that few rows beyond them are missed. */
function* readableRows<Found>(old: Database, table: string): Generator<Found> {
  const sql = `SELECT rowid AS row_id, * FROM ${table} WHERE rowid >= ? ORDER BY rowid LIMIT 1`;
  let lastRead = 0;
  for (let next = 1; next < LAST_ROW; ) {
    const rows = readable(() => allRows<{ row_id: number }>(old, sql, next));
    if (rows?.length === 0) return;
    if (!rows?.[0] || rows[0].row_id < next) {
      next += 1 + Math.floor((next - lastRead) / 100);
      continue;
    }
    const { row_id: rowId, ...row } = rows[0];
    yield row as Found;
    lastRead = rowId;
    next = rowId + 1;
  }
}

/** Either table alone holds a match's result. */
function readableMatches(old: Database): number[] {
  const seqs = new Set<number>();
  for (const table of ['match_summaries', 'match_bodies']) {
    for (const { seq } of readableRows<{ seq: number }>(old, table)) seqs.add(seq);
  }
  return [...seqs].sort((a, b) => a - b);
}

function copyTable(old: Database, db: Database, table: string): void {
  for (const row of readableRows<Row>(old, table)) {
    const values = Object.values(row);
    copied(db, () => execute(db, `INSERT INTO ${table} VALUES (${values.map(() => '?')})`, ...values));
  }
}

/** This copy has no checksum, and a garbled one must not put a game that does not exist on the boards. */
function checked(summary: MatchSummary): MatchSummary {
  matchOptionsSchema.extend({ winner: sideSchema.nullable() }).parse(summary);
  return summary;
}

/** A match still counts without its shared prompts and rules, or without its whole body. */
function remainsOf(old: Database, summary: MatchSummary, body: Body | undefined): MatchRecord {
  const identities = bySide((side): Identity => {
    const [key, name] = [summary.fighterKeys[side], summary.fighters[side]];
    const sql = 'SELECT identity FROM fighters WHERE key = ?';
    const known = readable(() => JSON.parse(onlyRow<{ identity: string }>(old, sql, key).identity));
    const kind = kindOf(key);
    return known ?? { key, name, kind, entry: { spec: KINDS[kind].holdsPad ? key : name } };
  });
  if (body) {
    const texts = bySide((side) => JSON.stringify(identities[side]));
    return unpackMatch(summary, { ...body, identities: texts, recording: null }, []);
  }
  const nothing = { decisions: [], timeline: [], promptChanges: [], recording: null };
  const stats = bySide(() => ({ ...emptyStats(), costUsd: null }));
  return { ...summary, ...nothing, identities, sent: [null, null], stats };
}
