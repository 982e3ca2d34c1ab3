import { DatabaseSync } from '@photostructure/sqlite';
import type { Identity } from '../../shared/fighter';
import { bySide } from '../../shared/game';
import type { MatchRecord, MatchSummary, SideStats } from '../../shared/match';
import { NO_SPEND } from '../../shared/spend';
import { identify } from '../match/identity';
import { faultOf } from './faults';
import { insertMatch } from './insert-match';
import { readMatch } from './match-queries';
import { packMatchAtOnce } from './packed-match';
import { allRows, type Database, execute, inTransaction, onlyRow } from './sql';

/** Saving each rescued match fills these again, so that their sums agree with the matches that are left. */
const MATCH_TABLES = 'matches match_summaries match_bodies shared_texts fighters fighter_totals quotes reactions'.split(
  ' ',
);
const LAST_ROW = 2 ** 31;

const NO_STATS: SideStats = {
  ...NO_SPEND,
  costUsd: null,
  moveCounts: {},
  repeats: 0,
  attacks: 0,
  hits: 0,
  damageDealt: 0,
  damageTaken: 0,
  distanceSum: 0,
  distanceSamples: 0,
  fightFrames: 0,
  waitingFrames: 0,
  replies: 0,
  linesListed: 0,
  inventions: [],
  refusals: [],
  reactionMs: null,
};

type Row = Record<string, string | number | Uint8Array | null>;

/** Copies every readable row of a damaged file, which is only read. Doing it twice adds nothing. */
export function rescue(damagedPath: string, db: Database): { matches: number; withoutDetail: number } {
  const counts = { matches: 0, withoutDetail: 0 };
  const old = readable(() => new DatabaseSync(damagedPath, { readOnly: true, defensive: false }));
  if (!old) return counts;
  try {
    // This lets SQLite read a file that is shorter than its header says.
    readable(() => old.exec('PRAGMA writable_schema = ON'));
    inTransaction(db, () => {
      for (const { seq, summary } of readableRows<{ seq: number; summary: string }>(old, 'match_summaries')) {
        const whole = readable(() => readMatch(old, seq));
        const record = whole ?? readable(() => resultOnly(old, JSON.parse(summary)));
        if (!record || !copied(db, () => insertMatch(db, packMatchAtOnce(record)))) continue;
        counts.matches++;
        if (!whole) counts.withoutDetail++;
      }
      const tables = allRows<{ name: string }>(db, "SELECT name FROM sqlite_schema WHERE type = 'table'");
      for (const { name } of tables) if (!MATCH_TABLES.includes(name)) copyTable(old, db, name);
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

function copyTable(old: Database, db: Database, table: string): void {
  for (const row of readableRows<Row>(old, table)) {
    const values = Object.values(row);
    copied(db, () => execute(db, `INSERT INTO ${table} VALUES (${values.map(() => '?')})`, ...values));
  }
}

/** A match whose decisions are lost still counts. */
function resultOnly(old: Database, summary: MatchSummary): MatchRecord {
  const identities = bySide((side): Identity => {
    const [key, name] = [summary.fighterKeys[side], summary.fighters[side]];
    const sql = 'SELECT identity FROM fighters WHERE key = ?';
    const known = readable(() => JSON.parse(onlyRow<{ identity: string }>(old, sql, key).identity));
    return known ?? (key.includes(':') ? identify({ spec: key }) : { key, name, kind: 'model', entry: { spec: name } });
  });
  const nothing = { decisions: [], timeline: [], promptChanges: [], recording: null };
  return { ...summary, ...nothing, identities, sent: [null, null], stats: [NO_STATS, NO_STATS] };
}
