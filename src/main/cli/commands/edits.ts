import type { BoardEdit, Excludable, KnownFighter, StoredEdit } from '../../../shared/board-edits';
import { formatCount, formatDateTime } from '../../../shared/format';
import { type Column, oneLine, table } from '../output';
import type { Session } from '../session';

const FIGHTER_COLUMNS: Column<KnownFighter>[] = [
  { title: 'Fighter', cell: ({ name, leftOut }) => (leftOut ? `${name} (off the boards)` : name) },
  { title: 'Matches', cell: ({ matches }) => formatCount(matches), right: true },
  { title: 'Key', cell: ({ key }) => key },
];

const EDIT_COLUMNS: Column<StoredEdit>[] = [
  { title: 'Number', cell: ({ number }) => number, right: true },
  { title: 'Made', cell: ({ madeAt }) => formatDateTime(madeAt) },
  { title: 'Edit', cell: ({ description }) => description },
];

async function make({ app, output }: Session, edit: BoardEdit): Promise<void> {
  const made = await app.boards.edit(edit);
  output.result(made, `${oneLine(made.description)}. \`ringside undo ${made.number}\` takes that back.`);
}

export function rename(session: Session, fighter: string, name: string): Promise<void> {
  return make(session, { kind: 'rename', fighter, name });
}

export function merge(session: Session, fighter: string, into: string): Promise<void> {
  return make(session, { kind: 'merge', fighter, into });
}

export function exclude(session: Session, what: Excludable, id: string): Promise<void> {
  return make(session, { kind: 'exclude', what, id });
}

export async function undo({ app, output }: Session, number: number | undefined): Promise<void> {
  const undone = await app.boards.undo(number);
  output.result(undone, `Undone: ${oneLine(undone.description)}.`);
}

export async function edits({ app, output }: Session): Promise<void> {
  const all = await app.boards.edits();
  output.result(all, all.length > 0 ? table(EDIT_COLUMNS, all) : 'No edits are in force.');
}

export async function fighters({ app, output }: Session): Promise<void> {
  const all = await app.boards.fighters();
  output.result(all, all.length > 0 ? table(FIGHTER_COLUMNS, all) : 'Nobody has fought yet. Try `ringside fight`.');
}
