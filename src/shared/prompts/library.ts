import type { PromptVersion } from '../fighter';

export const MAX_NAME_CHARACTERS = 60;

/** Room for the longest prompt in any language, at three bytes a character. */
export const MAX_PROMPT_FILE_BYTES = 400_000;

export interface PromptListing {
  name: string;
  /** A shipped prompt has one version, and cannot be changed. */
  shipped: boolean;
  /** Of its versions, newest first. */
  labels: string[];
  hasDraft: boolean;
}

export interface SavedVersion extends PromptVersion {
  /** ISO 8601. Null for a text that was not saved under this name. */
  savedAt: string | null;
}

export interface LibraryPrompt {
  name: string;
  shipped: boolean;
  latest: SavedVersion;
  /** Newest first, ending with the version that it was copied from. */
  earlier: SavedVersion[];
  draft: string | null;
}

export function versionLabel(name: string, number: number): string {
  return `${name} v${number}`;
}

/** A label with no number means the latest version. */
export function parseLabel(label: string): { name: string; number: number | null } {
  const text = label.trim();
  const suffix = /\sv(\d+)$/i.exec(text);
  return { name: text.slice(0, suffix?.index).trim(), number: suffix ? Number(suffix[1]) : null };
}

export function draftLabel(name: string): string {
  return `${name} (draft)`;
}

/** The prompt that a version, or a draft, belongs to. */
export function promptOf(label: string, library: readonly PromptListing[]): PromptListing | undefined {
  return library.find(({ name, labels }) => labels.includes(label) || draftLabel(name) === label);
}

/** Equal for names that a person would take for the same. */
export function nameKey(name: string): string {
  return name.normalize().trim().replace(/\s+/g, ' ').toLowerCase();
}

/** The nearest name to `wanted` that is valid and not among `taken`. */
export function freeName(wanted: string, taken: readonly { name: string }[]): string {
  const keys = new Set(taken.map(({ name }) => nameKey(name)));
  const words = wanted.replace(/\p{Cc}/gu, ' ').slice(0, MAX_NAME_CHARACTERS - 5);
  const stem = words.replace(/(\s+v\d+)*\s*$/i, '').trim() || 'prompt';
  let name = stem;
  for (let copy = 2; keys.has(nameKey(name)); copy++) name = `${stem} ${copy}`;
  return name;
}
