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
import * as stored from '../store/prompt-queries';
import type { Database } from '../store/sql';

function shippedPrompt(name: string): PromptVersion | undefined {
  return SHIPPED_PROMPTS.find(({ label }) => label === nameKey(name));
}

function ownRow(db: Database, name: string): stored.PromptRow {
  if (shippedPrompt(name))
    throw new UsageError(`"${name}" ships with Ringside and cannot be changed.`, 'Duplicate it.');
  const row = stored.findPrompt(db, nameKey(name));
  if (!row) throw new UsageError(`No prompt is named "${name}".`, 'It may have been renamed or deleted.');
  return row;
}

function readVersion(db: Database, row: stored.PromptRow, number: number): SavedVersion {
  return { label: versionLabel(row.name, number), ...stored.readVersion(db, row, number) };
}

function countDown(from: number): number[] {
  return Array.from({ length: from }, (_, index) => from - index);
}

export function listPrompts(db: Database): PromptListing[] {
  const drafted = stored.draftKeys(db);
  const own = stored.allPrompts(db).map(({ name, versions }) => ({
    name,
    shipped: false,
    labels: countDown(versions).map((number) => versionLabel(name, number)),
  }));
  const shipped = SHIPPED_PROMPTS.map(({ label }) => ({ name: label, shipped: true, labels: [label] }));
  return [...shipped, ...own].map((prompt) => ({ ...prompt, hasDraft: drafted.has(nameKey(prompt.name)) }));
}

export function findVersion(db: Database, label: string): PromptVersion | null {
  const { name, number } = parseLabel(label);
  const row = stored.findPrompt(db, nameKey(name));
  if (!row) return shippedPrompt(label) ?? null;
  if (number !== null && (number < 1 || number > row.versions)) return null;
  const { savedAt: _savedAt, ...version } = readVersion(db, row, number ?? row.versions);
  return version;
}

export function openPrompt(db: Database, name: string): LibraryPrompt {
  const draft = stored.readDraft(db, nameKey(name));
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
  if (shippedPrompt(name) || (stored.findPrompt(db, nameKey(name))?.id ?? ownId) !== ownId) {
    throw new UsageError(`There is already a prompt named "${name}".`, 'Choose another name.');
  }
  return name;
}

export function createPrompt(db: Database, typed: string, source: string, origin: PromptVersion | null): string {
  const name = checkedName(db, typed);
  stored.insertPrompt(db, nameKey(name), name, origin);
  addVersion(db, name, source);
  return name;
}

/** Versions are only ever added. Saving the latest text again adds none. */
export function addVersion(db: Database, name: string, source: string): void {
  const row = ownRow(db, name);
  if (!row.versions || readVersion(db, row, row.versions).source !== source) stored.insertVersion(db, row, source);
  if (stored.readDraft(db, row.key) === source) stored.writeDraft(db, row.key, null);
}

export function renamePrompt(db: Database, name: string, typed: string): string {
  const row = ownRow(db, name);
  const newName = checkedName(db, typed, row.id);
  stored.setPromptName(db, row, nameKey(newName), newName);
  return newName;
}

export function removePrompt(db: Database, name: string): void {
  stored.deletePrompt(db, ownRow(db, name));
}

export function setDraft(db: Database, name: string, source: string | null): void {
  if (!shippedPrompt(name)) ownRow(db, name);
  stored.writeDraft(db, nameKey(name), source);
}
