import { closeSync, constants, existsSync, mkdirSync, openSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import type { Claim, StoredTournament, TournamentPlan, TournamentStore } from '../league/tournaments/stored-tournament';
import { explainingFaults, faultOf } from './faults';
import { allRows, type Database, execute, firstRow, onlyRow } from './sql';

/** Long enough to outlast another program's look at the lock. */
const CLAIM_WAIT_MS = 50;

interface Row {
  plan: string;
  closing: string | null;
}

function parse({ plan, closing }: Row): StoredTournament {
  return { plan: JSON.parse(plan), closing: closing === null ? null : JSON.parse(closing) };
}

/**
 * An empty SQLite file serves as the lock, because the system frees it when its holder dies, on every platform.
 * Null when someone else holds it.
 */
function lock(path: string, statement: string, timeout: number): Database | null {
  const file = new DatabaseSync(path, { timeout });
  try {
    file.exec(statement);
    return file;
  } catch (error) {
    file.close();
    if (faultOf(error) === 'busy') return null;
    throw error;
  }
}

export function createTournamentStore({ home, db }: { home: string; db: Database }): TournamentStore {
  const folder = join(home, 'tournaments');
  const lockPath = (plan: TournamentPlan): string => join(folder, `${plan.id}.lock`);
  /** Two doubles, overwritten in place: a database write for every request would wait on the match writer. */
  const spentPath = (plan: TournamentPlan): string => join(folder, `${plan.id}.spent`);
  const explained = <Result>(work: () => Result): Result => explainingFaults(home, work);

  function claim(plan: TournamentPlan): Claim | null {
    mkdirSync(folder, { recursive: true });
    const held = lock(lockPath(plan), 'PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE', CLAIM_WAIT_MS);
    if (!held) return null;
    try {
      const spentFile = openSync(spentPath(plan), constants.O_WRONLY | constants.O_CREAT);
      return {
        recordSpent: ({ usd, tokens }) => explained(() => writeSync(spentFile, Float64Array.of(usd, tokens), 0, 16, 0)),
        release() {
          closeSync(spentFile);
          held.close();
        },
      };
    } catch (error) {
      held.close();
      throw error;
    }
  }

  return {
    create(plan) {
      const sql = `INSERT INTO tournaments (name, plan)
        SELECT ?, ? WHERE NOT EXISTS (SELECT 1 FROM matches WHERE series_name = ?)
        ON CONFLICT DO NOTHING RETURNING seq`;
      return explained(() => firstRow(db, sql, plan.name, JSON.stringify(plan), plan.name) !== undefined);
    },
    update({ plan, closing }) {
      const sql = 'UPDATE tournaments SET plan = ?, closing = ? WHERE name = ?';
      explained(() => execute(db, sql, JSON.stringify(plan), closing && JSON.stringify(closing), plan.name));
    },
    find(name) {
      const row = explained(() => firstRow<Row>(db, 'SELECT plan, closing FROM tournaments WHERE name = ?', name));
      return row && parse(row);
    },
    all: () => explained(() => allRows<Row>(db, 'SELECT plan, closing FROM tournaments ORDER BY seq DESC').map(parse)),
    played(plan) {
      const sql = "SELECT count(*) AS played FROM matches WHERE series_name = ? AND outcome != 'void'";
      return explained(() => onlyRow<{ played: number }>(db, sql, plan.name).played);
    },
    spent(plan) {
      const bytes = Uint8Array.from(existsSync(spentPath(plan)) ? readFileSync(spentPath(plan)) : []);
      const [usd, tokens] = new Float64Array(bytes.buffer, 0, bytes.length >> 3);
      return { usd: usd || 0, tokens: tokens || 0 };
    },
    claim: (plan) => explained(() => claim(plan)),
    isClaimed(plan) {
      if (!existsSync(lockPath(plan))) return false;
      const look = explained(() => lock(lockPath(plan), 'PRAGMA schema_version', 0));
      look?.close();
      return look === null;
    },
  };
}
