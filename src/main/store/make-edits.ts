import type { BoardEdit, StoredEdit } from '../../shared/board-edits';
import { UsageError } from '../../shared/errors';
import { MAX_NICKNAME_CHARACTERS } from '../../shared/fighter';
import { KINDS } from '../../shared/fighter-kinds';
import type { Edits } from '../league/boards/edits';
import { fightersCalled, foldedName, listEdits, readEdits, type StoredFighter, storedFighters } from './edit-queries';
import { followEdits } from './follow-edits';
import { findSummary } from './match-queries';
import { type Database, execute, firstRow, onlyRow } from './sql';

type Described = BoardEdit & { description: string };

function oneFighter(db: Database, typed: string): StoredFighter {
  const [first, ...others] = fightersCalled(storedFighters(db), typed);
  if (!first) throw new UsageError(`No fighter is named "${typed}".`, '`ringside fighters` lists them.');
  if (others.length === 0) return first;
  const choices = [first, ...others].map(({ key, name }) => `${key} for ${name}`).join('; ');
  throw new UsageError(`More than one fighter is named "${typed}".`, `Give its key: ${choices}.`);
}

/** A bot is a yardstick, and must never pass for anything else. */
function editableFighter(db: Database, typed: string): StoredFighter {
  const fighter = oneFighter(db, typed);
  if (!KINDS[fighter.kind].scripted) return fighter;
  throw new UsageError(
    `${fighter.name} is a bot, which cannot be renamed or merged.`,
    'It can be taken off the boards.',
  );
}

function renaming(db: Database, typed: string, typedName: string): Described {
  const fighter = editableFighter(db, typed);
  const name = typedName.normalize().replace(/\s+/g, ' ').trim();
  if (name === '' || name.length > MAX_NICKNAME_CHARACTERS || /[:\p{Cc}\p{Cs}]/u.test(name)) {
    // With a colon it could pass for a bot, or for another model.
    const rule = `A fighter's name has 1 to ${MAX_NICKNAME_CHARACTERS} characters, and no colon.`;
    throw new UsageError(rule, 'Choose another name.');
  }
  const isNamesake = ({ key, plainName }: StoredFighter): boolean =>
    key !== fighter.key && foldedName(plainName) === foldedName(name);
  if (storedFighters(db).some(isNamesake)) {
    throw new UsageError(`Another fighter is named "${name}".`, 'Choose another name, or merge the two.');
  }
  return { kind: 'rename', fighter: fighter.key, name, description: `Renamed ${fighter.name} to ${name}` };
}

function merging(db: Database, typed: string, typedInto: string): Described {
  const [fighter, into] = [editableFighter(db, typed), editableFighter(db, typedInto)];
  if (fighter.key === into.key) throw new UsageError(`Both are ${into.name} already.`, 'Choose two fighters.');
  if (fighter.kind !== into.kind) {
    throw new UsageError(`${fighter.name} and ${into.name} are different kinds of fighter.`, 'Choose two of one kind.');
  }
  return {
    kind: 'merge',
    fighter: fighter.key,
    into: into.key,
    description: `Merged ${fighter.name} into ${into.name}`,
  };
}

function excluding(db: Database, { what, id: typed }: Extract<BoardEdit, { kind: 'exclude' }>): Described {
  function find(): [id: string, title: string] {
    if (what === 'fighter') {
      const { key, name } = oneFighter(db, typed);
      return [key, name];
    }
    if (what === 'match') {
      const { id, fighters } = findSummary(db, typed.trim().toLowerCase());
      return [id, `the match ${id} (${fighters.join(' vs ')})`];
    }
    const name = typed.trim();
    const sql =
      'SELECT 1 FROM tournaments WHERE name = ? UNION ALL SELECT 1 FROM matches WHERE series_name = ? LIMIT 1';
    if (firstRow(db, sql, name, name)) return [name, `the tournament "${name}"`];
    throw new UsageError(`No tournament is named "${name}".`, '`ringside tournament --list` lists them.');
  }
  const [id, title] = find();
  if (readEdits(db).excludes(what, id)) throw new UsageError(`That ${what} is off the boards already.`);
  return { kind: 'exclude', what, id, description: `Took ${title} off the boards` };
}

/** `before` tells whom the index has the fighter's matches under. */
function follow(db: Database, edit: BoardEdit, before: Edits): void {
  if (edit.kind === 'exclude' && edit.what !== 'fighter') {
    followEdits(db, edit.what === 'match' ? 'id = ?' : 'series_name = ?', edit.id);
    return;
  }
  const key = before.keyOf(edit.kind === 'exclude' ? edit.id : edit.fighter);
  const id = '(SELECT id FROM fighters WHERE key = ?)';
  followEdits(db, `fighter0 = ${id} OR fighter1 = ${id}`, key, key);
}

/** Call inside a transaction. */
export function makeEdit(db: Database, asked: BoardEdit): StoredEdit {
  const edit =
    asked.kind === 'rename'
      ? renaming(db, asked.fighter, asked.name)
      : asked.kind === 'merge'
        ? merging(db, asked.fighter, asked.into)
        : excluding(db, asked);
  const before = readEdits(db);
  const madeAt = new Date().toISOString();
  const sql = 'INSERT INTO board_edits (made_at, edit) VALUES (?, ?) RETURNING seq AS number';
  const { number } = onlyRow<{ number: number }>(db, sql, madeAt, JSON.stringify(edit));
  follow(db, edit, before);
  return { number, madeAt, ...edit };
}

/** The latest, unless a number is given. Call inside a transaction. */
export function undoEdit(db: Database, number?: number): StoredEdit {
  const edit = listEdits(db).findLast((each) => number === undefined || each.number === number);
  if (!edit && number === undefined) throw new UsageError('There is no edit to undo.');
  if (!edit) throw new UsageError(`No edit has the number ${number}.`, '`ringside edits` lists them.');
  const before = readEdits(db);
  execute(db, 'DELETE FROM board_edits WHERE seq = ?', edit.number);
  follow(db, edit, before);
  return edit;
}
