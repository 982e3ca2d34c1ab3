import { UsageError } from '../../shared/errors';
import type { PromptVersion } from '../../shared/fighter';
import {
  type LibraryPrompt,
  MAX_NAME_CHARACTERS,
  nameKey,
  type PromptListing,
  parseLabel,
  type SavedVersion,
  versionLabel,
} from '../../shared/prompts/library';
import { SHIPPED_PROMPTS } from '../../shared/prompts/shipped';
import { allRows, type Database, execute, firstRow, onlyRow } from './sql';

interface PromptRow {
  id: number;
  name: string;
  origin: string;
  versions: number;
}

const PROMPTS = 'SELECT *, (SELECT max(number) FROM prompt_versions WHERE prompt = id) AS versions FROM prompts';

function shippedPrompt(name: string): PromptVersion | undefined {
  return SHIPPED_PROMPTS.find(({ label }) => label === nameKey(name));
}

function promptRow(db: Database, name: string): PromptRow | undefined {
  return firstRow<PromptRow>(db, `${PROMPTS} WHERE key = ?`, nameKey(name));
}

function ownRow(db: Database, name: string): PromptRow {
  if (shippedPrompt(name))
    throw new UsageError(`"${name}" ships with Ringside and cannot be changed.`, 'Duplicate it.');
  const row = promptRow(db, name);
  if (!row) throw new UsageError(`No prompt is named "${name}".`, 'It may have been renamed or deleted.');
  return row;
}

function readVersion(db: Database, { id, name }: PromptRow, number: number): SavedVersion {
  const sql = 'SELECT saved_at, source FROM prompt_versions WHERE prompt = ? AND number = ?';
  const row = onlyRow<{ saved_at: string; source: string }>(db, sql, id, number);
  return { label: versionLabel(name, number), source: JSON.parse(row.source), savedAt: row.saved_at };
}

function countDown(from: number): number[] {
  return Array.from({ length: from }, (_, index) => from - index);
}

export function listPrompts(db: Database): PromptListing[] {
  const drafted = new Set(allRows<{ key: string }>(db, 'SELECT key FROM prompt_drafts').map(({ key }) => key));
  const own = allRows<PromptRow>(db, `${PROMPTS} ORDER BY key`).map(({ name, versions }) => ({
    name,
    shipped: false,
    labels: countDown(versions).map((number) => versionLabel(name, number)),
  }));
  const shipped = SHIPPED_PROMPTS.map(({ label }) => ({ name: label, shipped: true, labels: [label] }));
  return [...shipped, ...own].map((prompt) => ({ ...prompt, hasDraft: drafted.has(nameKey(prompt.name)) }));
}

export function findVersion(db: Database, label: string): PromptVersion | null {
  const { name, number } = parseLabel(label);
  const row = promptRow(db, name);
  if (!row) return shippedPrompt(label) ?? null;
  if (number !== null && (number < 1 || number > row.versions)) return null;
  const { savedAt: _savedAt, ...version } = readVersion(db, row, number ?? row.versions);
  return version;
}

export function openPrompt(db: Database, name: string): LibraryPrompt {
  const draftRow = firstRow<{ source: string }>(db, 'SELECT source FROM prompt_drafts WHERE key = ?', nameKey(name));
  const draft: string | null = draftRow ? JSON.parse(draftRow.source) : null;
  const shipped = shippedPrompt(name);
  if (shipped) return { name: shipped.label, shipped: true, latest: { ...shipped, savedAt: null }, earlier: [], draft };
  const row = ownRow(db, name);
  const origin: PromptVersion | null = JSON.parse(row.origin);
  const earlier = countDown(row.versions - 1).map((number) => readVersion(db, row, number));
  if (origin) earlier.push({ ...origin, savedAt: null });
  return { name: row.name, shipped: false, latest: readVersion(db, row, row.versions), earlier, draft };
}

function checkedName(db: Database, typed: string, ownId?: number): string {
  const name = typed.trim();
  if (name === '' || name.length > MAX_NAME_CHARACTERS || /\p{Cc}/u.test(name)) {
    throw new UsageError(`A name is one line of 1 to ${MAX_NAME_CHARACTERS} characters.`, 'Type another.');
  }
  if (parseLabel(name).number !== null) {
    throw new UsageError('A name cannot end in a version number.', 'Leave it off: each save adds one.');
  }
  if (shippedPrompt(name) || (promptRow(db, name)?.id ?? ownId) !== ownId) {
    throw new UsageError(`There is already a prompt named "${name}".`, 'Choose another name.');
  }
  return name;
}

export function createPrompt(db: Database, typed: string, source: string, origin: PromptVersion | null): string {
  const name = checkedName(db, typed);
  execute(db, 'INSERT INTO prompts (key, name, origin) VALUES (?, ?, ?)', nameKey(name), name, JSON.stringify(origin));
  addVersion(db, name, source);
  return name;
}

/** Versions are only ever added. Saving the latest text again adds none. */
export function addVersion(db: Database, name: string, source: string): void {
  const row = ownRow(db, name);
  if (!row.versions || readVersion(db, row, row.versions).source !== source) {
    const values = [row.id, row.versions + 1, new Date().toISOString(), JSON.stringify(source)];
    execute(db, 'INSERT INTO prompt_versions VALUES (?, ?, ?, ?)', ...values);
  }
  execute(db, 'DELETE FROM prompt_drafts WHERE key = ? AND source = ?', nameKey(name), JSON.stringify(source));
}

export function renamePrompt(db: Database, name: string, typed: string): string {
  const { id } = ownRow(db, name);
  const newName = checkedName(db, typed, id);
  execute(db, 'UPDATE prompts SET key = ?, name = ? WHERE id = ?', nameKey(newName), newName, id);
  execute(db, 'UPDATE prompt_drafts SET key = ? WHERE key = ?', nameKey(newName), nameKey(name));
  return newName;
}

export function removePrompt(db: Database, name: string): void {
  setDraft(db, name, null);
  execute(db, 'DELETE FROM prompts WHERE id = ?', ownRow(db, name).id);
}

export function setDraft(db: Database, name: string, source: string | null): void {
  if (!shippedPrompt(name)) ownRow(db, name);
  if (source === null) execute(db, 'DELETE FROM prompt_drafts WHERE key = ?', nameKey(name));
  else execute(db, 'INSERT OR REPLACE INTO prompt_drafts VALUES (?, ?)', nameKey(name), JSON.stringify(source));
}
