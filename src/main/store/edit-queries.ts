import type { KnownFighter, StoredEdit } from '../../shared/board-edits';
import type { Identity } from '../../shared/fighter';
import { Edits } from '../league/boards/edits';
import { withDistinctNames } from '../league/distinct-names';
import { allRows, type Database, firstRow } from './sql';

const SHORTEST_KEY_TYPED = 6;

export interface StoredFighter extends Identity {
  id: number;
  /** `name` without what tells it from its namesakes. */
  plainName: string;
}

/** Oldest first. */
export function listEdits(db: Database): StoredEdit[] {
  const sql = 'SELECT seq AS number, made_at AS madeAt, edit FROM board_edits ORDER BY seq';
  const rows = allRows<{ number: number; madeAt: string; edit: string }>(db, sql);
  return rows.map(({ edit, ...row }) => ({ ...row, ...JSON.parse(edit) }));
}

export function readEdits(db: Database): Edits {
  const sql = "SELECT identity ->> 'name' AS name FROM fighters WHERE key = ?";
  return new Edits(listEdits(db), (key) => firstRow<{ name: string }>(db, sql, key)?.name);
}

/** Everyone who has fought and has not been merged into another. */
export function storedFighters(db: Database): StoredFighter[] {
  const edits = readEdits(db);
  const rows = allRows<{ id: number; identity: string }>(db, 'SELECT id, identity FROM fighters ORDER BY id');
  const fighters = rows.map(({ id, identity }) => {
    const fighter = edits.fighter<Identity>(JSON.parse(identity));
    return { ...fighter, id, plainName: fighter.name };
  });
  return withDistinctNames(fighters.filter(({ key }) => edits.keyOf(key) === key));
}

export function foldedName(name: string): string {
  return name.normalize().replace(/\s+/g, ' ').trim().toLowerCase();
}

/** Those with exactly this key or name, in any case, or else whose key starts so. */
export function fightersCalled(fighters: readonly StoredFighter[], typed: string): StoredFighter[] {
  const wanted = foldedName(typed);
  const tests: ((fighter: StoredFighter) => boolean)[] = [
    ({ key }) => key === typed,
    ({ name }) => foldedName(name) === wanted,
    ({ plainName }) => foldedName(plainName) === wanted,
    ({ key }) => wanted.length >= SHORTEST_KEY_TYPED && /^[\da-f]+$/.test(wanted) && key.startsWith(wanted),
  ];
  return tests.map((test) => fighters.filter(test)).find((found) => found.length > 0) ?? [];
}

export function listFighters(db: Database): KnownFighter[] {
  const edits = readEdits(db);
  const sql = `SELECT (SELECT count(*) FROM matches WHERE fighter0 = ?)
    + (SELECT count(*) FROM matches WHERE fighter1 = ? AND fighter0 != fighter1) AS matches`;
  return storedFighters(db)
    .map(({ id, key, name, kind }) => ({
      key,
      name,
      kind,
      matches: firstRow<{ matches: number }>(db, sql, id, id)?.matches ?? 0,
      leftOut: edits.excludes('fighter', key),
    }))
    .sort((a, b) => a.name.localeCompare(b.name));
}
