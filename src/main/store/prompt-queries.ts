import type { PromptVersion } from '../../shared/fighter';
import { allRows, type Database, execute, firstRow, onlyRow } from './sql';

export interface PromptRow {
  id: number;
  key: string;
  name: string;
  /** JSON. */
  origin: string;
  versions: number;
}

const PROMPTS = 'SELECT *, (SELECT max(number) FROM prompt_versions WHERE prompt = id) AS versions FROM prompts';

export function allPrompts(db: Database): PromptRow[] {
  return allRows(db, `${PROMPTS} ORDER BY key`);
}

export function findPrompt(db: Database, key: string): PromptRow | undefined {
  return firstRow(db, `${PROMPTS} WHERE key = ?`, key);
}

export function insertPrompt(db: Database, key: string, name: string, origin: PromptVersion | null): void {
  execute(db, 'INSERT INTO prompts (key, name, origin) VALUES (?, ?, ?)', key, name, JSON.stringify(origin));
}

export function setPromptName(db: Database, row: PromptRow, key: string, name: string): void {
  execute(db, 'UPDATE prompts SET key = ?, name = ? WHERE id = ?', key, name, row.id);
  execute(db, 'UPDATE prompt_drafts SET key = ? WHERE key = ?', key, row.key);
}

export function deletePrompt(db: Database, { id, key }: PromptRow): void {
  writeDraft(db, key, null);
  execute(db, 'DELETE FROM prompts WHERE id = ?', id);
}

export function readVersion(db: Database, { id }: PromptRow, number: number): { source: string; savedAt: string } {
  const sql = 'SELECT saved_at, source FROM prompt_versions WHERE prompt = ? AND number = ?';
  const row = onlyRow<{ saved_at: string; source: string }>(db, sql, id, number);
  return { source: JSON.parse(row.source), savedAt: row.saved_at };
}

export function insertVersion(db: Database, { id, versions }: PromptRow, source: string): void {
  const values = [id, versions + 1, new Date().toISOString(), JSON.stringify(source)];
  execute(db, 'INSERT INTO prompt_versions VALUES (?, ?, ?, ?)', ...values);
}

export function draftKeys(db: Database): Set<string> {
  return new Set(allRows<{ key: string }>(db, 'SELECT key FROM prompt_drafts').map(({ key }) => key));
}

export function readDraft(db: Database, key: string): string | null {
  const row = firstRow<{ source: string }>(db, 'SELECT source FROM prompt_drafts WHERE key = ?', key);
  return row ? JSON.parse(row.source) : null;
}

export function writeDraft(db: Database, key: string, source: string | null): void {
  if (source === null) execute(db, 'DELETE FROM prompt_drafts WHERE key = ?', key);
  else execute(db, 'INSERT OR REPLACE INTO prompt_drafts VALUES (?, ?)', key, JSON.stringify(source));
}
