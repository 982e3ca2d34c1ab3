import { existsSync, statSync } from 'node:fs';
import { UsageError } from '../../shared/errors';
import type { PromptVersion } from '../../shared/fighter';
import { freeName, type LibraryPrompt, type PromptListing } from '../../shared/prompts/library';
import { compilePrompt } from '../../shared/prompts/template';
import type { Store } from '../store/store';
import { readPromptFile } from './prompt-file';
import { findVersion, listPrompts, openPrompt } from './prompt-versions';

/** The library: the shipped prompts and the user's own. Whatever gives a string gives the prompt's name. */
export interface PromptStore {
  list(): PromptListing[];
  open(name: string): LibraryPrompt;
  /** Takes "mine v2", or "mine" for its latest version. */
  find(label: string): PromptVersion | null;
  /** What `--prompt` names: a file, or else a label. Throws a UsageError for neither, or for a faulty template. */
  resolve(fileOrLabel: string): Promise<PromptVersion>;
  create(name: string, source: string, origin: PromptVersion | null): Promise<string>;
  /** A faulty template comes in too, so that it can be mended in the editor. */
  importFile(path: string): Promise<string>;
  save(name: string, source: string): Promise<void>;
  rename(name: string, newName: string): Promise<string>;
  remove(name: string): Promise<void>;
  /** Null discards the draft. */
  setDraft(name: string, source: string | null): Promise<void>;
}

export function createPromptStore({ read, writer }: Pick<Store, 'read' | 'writer'>): PromptStore {
  const list = (): PromptListing[] => read(listPrompts);
  const find = (label: string): PromptVersion | null => read(findVersion, label);

  return {
    list,
    find,
    open: (name) => read(openPrompt, name),
    async resolve(typed) {
      const prompt = isFile(typed) ? await readPromptFile(typed) : find(typed);
      if (!prompt) {
        const known = list().map(({ labels }) => labels[0]);
        throw new UsageError(`No file or prompt is named "${typed}".`, `The library has: ${known.join(', ')}.`);
      }
      compilePrompt(prompt.source, prompt.label);
      return prompt;
    },
    create: (name, source, origin) => writer.call('createPrompt', name, source, origin),
    async importFile(path) {
      const { label, source } = await readPromptFile(path);
      return writer.call('createPrompt', freeName(label, list()), source, null);
    },
    save: (name, source) => writer.call('savePrompt', name, source),
    rename: (name, newName) => writer.call('renamePrompt', name, newName),
    remove: (name) => writer.call('removePrompt', name),
    setDraft: (name, source) => writer.call('setDraft', name, source),
  };
}

/** A pipe counts, and a folder that happens to share a prompt's name does not. */
function isFile(path: string): boolean {
  return existsSync(path) && !statSync(path).isDirectory();
}
