import { connect } from './database';
import { querying } from './faults';
import { type Database, inSnapshot } from './sql';

/** What a thread is told. */
export interface StorePaths {
  home: string;
  /** What to connect to for reading: the data folder's own file, unless that is read-only. */
  database: string;
}

/** Runs a query on one snapshot, and gives any fault its remedy. */
export type Read = <Args extends unknown[], Result>(
  query: (db: Database, ...args: Args) => Result,
  ...args: Args
) => Result;

export function readerOf(home: string, connection: () => Database): Read {
  return (query, ...args) =>
    querying(home, () => {
      const db = connection();
      return inSnapshot(db, () => query(db, ...args));
    });
}

/** A thread's own connection, made at the first read. */
export function openReader({ home, database }: StorePaths): { read: Read; close(): void } {
  let db: Database | undefined;
  return { read: readerOf(home, () => (db ??= connect(database, true))), close: () => db?.close() };
}
