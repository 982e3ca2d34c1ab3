import { closeSync, constants, existsSync, mkdirSync, openSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { withDistinctNames } from '../league/distinct-names';
import type { Claim, StoredTournament, TournamentPlan, TournamentStore } from '../league/tournaments/stored-tournament';
import { readEdits } from './edit-queries';
import { explainingFaults, faultOf } from './faults';
import type { Database } from './sql';
import type { Store } from './store';
import { countPlayed, findTournament, listTournaments } from './tournament-queries';

/** Long enough to outlast another program's look at the lock. */
const CLAIM_WAIT_MS = 50;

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

export function createTournamentStore({ paths: { home }, read, writer }: Store): TournamentStore {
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

  function renamed(stored: StoredTournament): StoredTournament {
    const { plan, closing } = stored;
    const edits = read(readEdits);
    const field = withDistinctNames(plan.field.map((fighter) => edits.fighter(fighter)));
    const nameNow = (old: string): string => field[plan.field.findIndex(({ name }) => name === old)]?.name ?? old;
    const benched = closing?.benched.map((benching) => ({ ...benching, name: nameNow(benching.name) })) ?? [];
    return { plan: { ...plan, field }, closing: closing && { ...closing, benched } };
  }

  return {
    create: (plan) => writer.call('createTournament', plan),
    update: (tournament) => writer.call('updateTournament', tournament),
    find(name) {
      const stored = read(findTournament, name);
      return stored && renamed(stored);
    },
    all: () => read(listTournaments),
    played: (plan) => read(countPlayed, plan.name),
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
