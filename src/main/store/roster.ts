import { UsageError } from '../../shared/errors';
import { type Entry, MAX_NICKNAME_CHARACTERS } from '../../shared/fighter';
import { MAX_ROSTER, type RosterFighter } from '../../shared/models';
import type { Arena } from '../match/running-match';
import { explainingFaults } from './faults';
import { allRows, type Database, execute, firstRow, inTransaction, onlyRow } from './sql';

/** The user's named fighters. */
export interface Roster {
  list(): RosterFighter[];
  /** By name, in any letter case. */
  find(name: string): RosterFighter | undefined;
  /** With an id, replaces that fighter. */
  save(entry: Entry, id?: number): RosterFighter;
  remove(id: number): void;
}

interface RosterDeps {
  home: string;
  db: Database;
  arena: Pick<Arena, 'identify'>;
}

interface Row {
  id: number;
  entry: string;
}

export function createRoster({ home, db, arena }: RosterDeps): Roster {
  function find(name: string): RosterFighter | undefined {
    const row = firstRow<Row>(db, 'SELECT id, entry FROM roster WHERE folded_name = ?', fold(name));
    return row && fighterOf(row);
  }

  function write(entry: RosterFighter['entry'], id: number | null): RosterFighter {
    const namesake = find(entry.nickname);
    if (namesake && namesake.id !== id) {
      throw new UsageError(
        `The roster already has a fighter named ${namesake.entry.nickname}.`,
        'Choose another name.',
      );
    }
    if (id === null && onlyRow<{ size: number }>(db, 'SELECT count(*) AS size FROM roster').size >= MAX_ROSTER) {
      throw new UsageError(`The roster holds at most ${MAX_ROSTER} fighters.`, 'Remove one first.');
    }
    const sql = 'INSERT OR REPLACE INTO roster (id, folded_name, entry) VALUES (?, ?, ?) RETURNING id, entry';
    return fighterOf(onlyRow<Row>(db, sql, id, fold(entry.nickname), JSON.stringify(entry)));
  }

  return {
    list: () =>
      explainingFaults(home, () =>
        allRows<Row>(db, 'SELECT id, entry FROM roster ORDER BY folded_name').map(fighterOf),
      ),
    find: (name) => explainingFaults(home, () => find(name)),
    save(entry, id) {
      const nickname = checkedName(entry.nickname ?? '');
      // The identity's specification names a model file from any working folder.
      const {
        kind,
        entry: { spec },
      } = arena.identify(entry);
      if (kind !== 'model') throw new UsageError(`${spec} is not a model.`, 'Only models go on the roster.');
      const named = { ...entry, spec, nickname };
      return explainingFaults(home, () => inTransaction(db, () => write(named, id ?? null)));
    },
    remove: (id) => explainingFaults(home, () => execute(db, 'DELETE FROM roster WHERE id = ?', id)),
  };
}

function fighterOf({ id, entry }: Row): RosterFighter {
  return { id, entry: JSON.parse(entry) };
}

function tidy(name: string): string {
  return name.normalize().replace(/\s+/g, ' ').trim();
}

function fold(name: string): string {
  return tidy(name).toLowerCase();
}

function checkedName(typed: string): string {
  const name = tidy(typed);
  // With a colon it could pass for a bot, or for another model.
  if (name !== '' && name.length <= MAX_NICKNAME_CHARACTERS && !/[:\p{Cc}]/u.test(name)) return name;
  throw new UsageError(
    `A fighter's name has 1 to ${MAX_NICKNAME_CHARACTERS} characters, and no colon.`,
    'Choose another name.',
  );
}
