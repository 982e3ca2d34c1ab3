import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { RingsideError } from '../../shared/errors';
import type { Identity } from '../../shared/fighter';
import { FIRST_DEFAULT_TURN } from '../../shared/prompts/shipped';
import { withInheritedTurn } from '../match/identity';
import { faultOf } from './faults';
import { recountReplies } from './running-totals';
import { type Database, inTransaction, pragmaValue } from './sql';

const LOCK_WAIT_MS = 10_000;

/** Version N of the format is made by the files in migrations/N/. */
const MIGRATIONS = Object.entries(
  import.meta.glob<string>('./migrations/*/*.sql', { query: '?raw', import: 'default', eager: true }),
)
  .map(([path, sql]) => ({ version: Number(path.split('/')[2]), sql }))
  .sort((a, b) => a.version - b.version);
export const FORMAT_VERSION = Math.max(...MIGRATIONS.map(({ version }) => version));

export function databasePath(home: string): string {
  return join(home, 'ringside.db');
}

export function connect(path: string, readOnly = false): Database {
  return new DatabaseSync(path, { readOnly, timeout: LOCK_WAIT_MS });
}

/** Opens or creates the database, in today's format. */
export function openDatabase(path: string): Database {
  if (existsSync(path)) readableFormatOf(path);
  const db = connect(path);
  try {
    useWriteAheadLog(db);
    if (versionOf(db) < FORMAT_VERSION) migrate(db);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

function versionOf(db: Database): number {
  return Number(pragmaValue(db, 'user_version'));
}

export function isCurrentFormat(db: Database): boolean {
  return versionOf(db) === FORMAT_VERSION;
}

/** Throws for a format newer than today's. */
export function readableFormatOf(path: string): number {
  // Closing a writable connection folds a leftover log into the file; a read-only one leaves a new log behind.
  const db = connect(path, existsSync(`${path}-wal`));
  try {
    const version = versionOf(db);
    if (version > FORMAT_VERSION) {
      throw new RingsideError(
        `${path} was written by a newer version of Ringside (format ${version}; this one reads up to ${FORMAT_VERSION}).`,
        'Update Ringside, or set RINGSIDE_HOME to another folder. The file has not been changed.',
      );
    }
    return version;
  } finally {
    db.close();
  }
}

function useWriteAheadLog(db: Database): void {
  const deadline = performance.now() + LOCK_WAIT_MS;
  for (;;) {
    try {
      db.exec('PRAGMA journal_mode = WAL');
      return;
    } catch (error) {
      // When two programs create the database at once, SQLite fails one of them here without waiting.
      if (faultOf(error) !== 'busy' || performance.now() > deadline) throw error;
    }
  }
}

/** A tournament of format 1 goes on with the turn that its short prompts inherited then. */
function withFirstDefaultTurn(json: string): string {
  const plan: { field: Identity[] } = JSON.parse(json);
  for (const { entry } of plan.field) entry.prompt &&= withInheritedTurn(entry.prompt, FIRST_DEFAULT_TURN);
  return JSON.stringify(plan);
}

function migrate(db: Database): void {
  db.function('with_first_default_turn', withFirstDefaultTurn);
  inTransaction(db, () => {
    const current = versionOf(db);
    for (const { version, sql } of MIGRATIONS) {
      if (version > current) db.exec(`${sql};\nPRAGMA user_version = ${version}`);
    }
    if (current === 1) recountReplies(db);
  });
}
