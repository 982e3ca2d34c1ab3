import { existsSync, statSync } from 'node:fs';
import { UsageError } from '../../shared/errors';
import type { PromptVersion } from '../../shared/fighter';
import { freeName, type LibraryPrompt, type PromptListing } from '../../shared/prompts/library';
import { compilePrompt } from '../../shared/prompts/template';
import type { Context } from '../context';
import { explainingFaults } from '../store/faults';
import { findVersion, listPrompts, openPrompt } from '../store/prompt-queries';
import type { PromptWriterApi } from '../store/prompt-writer.worker';
import type { Database } from '../store/sql';
import { storeThread } from '../threads/thread';
import { readPromptFile } from './prompt-file';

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
  close(): Promise<void>;
}

export function createPromptStore(deps: Pick<Context, 'home' | 'programDir'> & { db: Database }): PromptStore {
  const { home, db } = deps;
  // A draft is written as it is typed, even mid-fight, and the game loop must not wait for the disk.
  const writer = storeThread<PromptWriterApi>(deps, 'prompt-writer');
  const list = (): PromptListing[] => explainingFaults(home, () => listPrompts(db));
  const find = (label: string): PromptVersion | null => explainingFaults(home, () => findVersion(db, label));

  return {
    list,
    find,
    open: (name) => explainingFaults(home, () => openPrompt(db, name)),
    async resolve(typed) {
      const prompt = isFile(typed) ? await readPromptFile(typed) : find(typed);
      if (!prompt) {
        const known = list().map(({ labels }) => labels[0]);
        throw new UsageError(`No file or prompt is named "${typed}".`, `The library has: ${known.join(', ')}.`);
      }
      compilePrompt(prompt.source, prompt.label);
      return prompt;
    },
    create: (name, source, origin) => writer.call('create', name, source, origin),
    async importFile(path) {
      const { label, source } = await readPromptFile(path);
      return writer.call('create', freeName(label, list()), source, null);
    },
    save: (name, source) => writer.call('save', name, source),
    rename: (name, newName) => writer.call('rename', name, newName),
    remove: (name) => writer.call('remove', name),
    setDraft: (name, source) => writer.call('setDraft', name, source),
    close: () => writer.close(),
  };
}

/** A pipe counts, and a folder that happens to share a prompt's name does not. */
function isFile(path: string): boolean {
  return existsSync(path) && !statSync(path).isDirectory();
}
