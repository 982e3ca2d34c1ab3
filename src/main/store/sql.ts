import type { DatabaseSyncInstance, StatementSyncInstance } from '@photostructure/sqlite';

export type Database = DatabaseSyncInstance;
type Value = string | number | Uint8Array | null;

const prepared = new WeakMap<Database, Map<string, StatementSyncInstance>>();

function statement(db: Database, sql: string): StatementSyncInstance {
  const statements = prepared.get(db) ?? new Map<string, StatementSyncInstance>();
  const found = statements.get(sql) ?? db.prepare(sql);
  prepared.set(db, statements.set(sql, found));
  return found;
}

export function allRows<Row>(db: Database, sql: string, ...values: Value[]): Row[] {
  return statement(db, sql).all(...values);
}

export function firstRow<Row>(db: Database, sql: string, ...values: Value[]): Row | undefined {
  return allRows<Row>(db, sql, ...values)[0];
}

/** For a statement that always gives one row, such as a count or an insert with RETURNING. */
export function onlyRow<Row>(db: Database, sql: string, ...values: Value[]): Row {
  const row = firstRow<Row>(db, sql, ...values);
  if (!row) throw new Error(`No row came from: ${sql}`);
  return row;
}

/** A prepared statement keeps its file open until it is collected, even after `close`. This reads without one. */
export function pragmaValue(db: Database, name: 'user_version' | 'quick_check'): unknown {
  let found: unknown;
  db.function('take', (value: unknown) => {
    found = value;
    return null;
  });
  db.exec(`SELECT take(${name}) FROM pragma_${name} LIMIT 1`);
  return found;
}

export function execute(db: Database, sql: string, ...values: Value[]): void {
  statement(db, sql).run(...values);
}

/** Takes the write lock first, so that nothing read inside can be changed by another program. */
export function inTransaction<Result>(db: Database, work: () => Result): Result {
  return transact(db, 'BEGIN IMMEDIATE', work);
}

/** Every read inside sees the same moment, whatever is saved meanwhile. */
export function inSnapshot<Result>(db: Database, work: () => Result): Result {
  return transact(db, 'BEGIN', work);
}

function transact<Result>(db: Database, begin: string, work: () => Result): Result {
  db.exec(begin);
  try {
    const result = work();
    db.exec('COMMIT');
    return result;
  } finally {
    // After some faults, such as a full disk, SQLite has rolled back already.
    if (db.isTransaction) db.exec('ROLLBACK');
  }
}
