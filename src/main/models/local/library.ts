import { existsSync, readFileSync, renameSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { z } from 'zod';
import { type Problem, toProblem, UsageError } from '../../../shared/errors';
import { CATALOGUE, type CatalogueModel, type DownloadState, type LocalModel } from '../../../shared/local-models';
import type { Context } from '../../context';
import { ModelError } from '../../match/model';
import { writeWhole } from '../../write-whole';
import { partialPath, requireGguf, sizeOf } from './files';
import { downloadFromHub } from './hub';
import { requireSystem } from './system-needs';

const PROGRESS_EVERY_MS = 150;
const PREFIX = 'local:';
const CATALOGUE_IDS = CATALOGUE.map(({ id }) => id).join(', ');

export type LibraryDeps = Pick<Context, 'home' | 'env' | 'time' | 'log'>;

interface Transfer {
  progress: DownloadState;
  controller: AbortController;
  done: Promise<boolean>;
}

/** The model files on this machine: the catalogue's downloads, and the user's own. */
export class ModelLibrary {
  private readonly folder: string;
  private readonly ownFilesPath: string;
  private readonly transfers = new Map<string, Transfer>();
  private readonly problems = new Map<string, Problem>();
  private readonly listeners = new Set<() => void>();

  constructor(private readonly deps: LibraryDeps) {
    this.folder = join(deps.home, 'models');
    this.ownFilesPath = join(this.folder, 'own-files.json');
  }

  list(): LocalModel[] {
    const offered = CATALOGUE.map((catalogue): LocalModel => {
      const { id, title, bytes } = catalogue;
      return { spec: PREFIX + id, title, bytes, catalogue, download: this.stateOf(catalogue) };
    });
    return [...offered, ...this.ownFiles().map(describeOwnFile)];
  }

  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** The GGUF file that a catalogue id or a path names. */
  async locate(model: string): Promise<string> {
    requireSystem(this.deps.env);
    const offered = CATALOGUE.find(({ id }) => id === model);
    const path = offered ? this.pathOf(offered) : resolve(model);
    if (sizeOf(path) !== null) {
      await requireGguf(path);
      return path;
    }
    if (offered) {
      const remedy = `Download it on the Models screen, or run \`ringside download ${offered.id}\`.`;
      throw new ModelError('permanent', `${offered.title} is not downloaded yet.`, { remedy });
    }
    const remedy = `Give the path of a GGUF file, or one of: ${CATALOGUE_IDS}.`;
    throw new ModelError('permanent', `There is no model file at ${path}.`, { remedy });
  }

  /** True once the model is ready, and false if the download was cancelled. Asking twice joins the first. */
  async download(id: string): Promise<boolean> {
    const model = CATALOGUE.find((model) => model.id === id);
    if (!model) throw new UsageError(`No model to download is named ${id}.`, `Choose from: ${CATALOGUE_IDS}.`);
    const running = this.transfers.get(id);
    if (running) return running.done;
    if (sizeOf(this.pathOf(model)) !== null) return true;

    const controller = new AbortController();
    const receivedBytes = sizeOf(partialPath(this.pathOf(model))) ?? 0;
    // It starts a moment later, so that even a failure at once finds its transfer listed.
    const done = Promise.resolve().then(() => this.fetch(model, controller.signal));
    this.transfers.set(id, { progress: { state: 'downloading', receivedBytes }, controller, done });
    this.problems.delete(id);
    this.changed();
    return done;
  }

  /** Keeps what has arrived, for the next attempt. */
  async cancel(id: string): Promise<void> {
    const transfer = this.transfers.get(id);
    transfer?.controller.abort();
    await transfer?.done.catch(() => {});
  }

  async addOwnFile(path: string): Promise<LocalModel> {
    const absolute = await this.locate(resolve(path));
    this.saveOwnFiles([...new Set([...this.ownFiles(), absolute])]);
    return describeOwnFile(absolute);
  }

  /** Deletes a download. The user's own file only leaves the list. */
  async remove(spec: string): Promise<void> {
    const model = CATALOGUE.find(({ id }) => PREFIX + id === spec);
    if (!model) return this.saveOwnFiles(this.ownFiles().filter((path) => PREFIX + path !== spec));
    await this.cancel(model.id);
    const path = this.pathOf(model);
    // Windows holds a file for a moment after the process that mapped it has ended.
    for (const file of [path, partialPath(path)]) await rm(file, { force: true, recursive: true, maxRetries: 5 });
    this.problems.delete(model.id);
    this.changed();
  }

  async close(): Promise<void> {
    await Promise.all([...this.transfers.keys()].map((id) => this.cancel(id)));
  }

  private async fetch(model: CatalogueModel, signal: AbortSignal): Promise<boolean> {
    const { env, time } = this.deps;
    let toldAt = -Infinity;
    try {
      requireSystem(env);
      await downloadFromHub({
        env,
        endpoint: hubEndpoint(env),
        repository: model.repository,
        file: model.file,
        target: this.pathOf(model),
        signal,
        onProgress: (state, receivedBytes) => {
          const transfer = this.transfers.get(model.id);
          if (transfer) transfer.progress = { state, receivedBytes };
          if (state === 'downloading' && time.now() - toldAt < PROGRESS_EVERY_MS) return;
          toldAt = time.now();
          this.changed();
        },
      });
      return true;
    } catch (error) {
      if (signal.aborted) return false;
      this.problems.set(model.id, toProblem(error));
      throw error;
    } finally {
      this.transfers.delete(model.id);
      this.changed();
    }
  }

  private stateOf(model: CatalogueModel): DownloadState {
    const transfer = this.transfers.get(model.id);
    if (transfer) return transfer.progress;
    if (sizeOf(this.pathOf(model)) !== null) return { state: 'ready' };
    const receivedBytes = sizeOf(partialPath(this.pathOf(model))) ?? 0;
    const problem = this.problems.get(model.id) ?? null;
    return receivedBytes > 0 || problem ? { state: 'stopped', receivedBytes, problem } : { state: 'absent' };
  }

  private pathOf({ file }: CatalogueModel): string {
    return join(this.folder, file);
  }

  private ownFiles(): string[] {
    if (!existsSync(this.ownFilesPath)) return [];
    const text = readFileSync(this.ownFilesPath, 'utf8');
    try {
      return z.array(z.string()).parse(JSON.parse(text));
    } catch {
      const aside = `${this.ownFilesPath}.damaged-${Date.now()}`;
      renameSync(this.ownFilesPath, aside);
      this.deps.log(`The list of your own model files was damaged, and is kept as ${aside}.`);
      return [];
    }
  }

  private saveOwnFiles(paths: string[]): void {
    writeWhole(this.ownFilesPath, JSON.stringify(paths, null, 2));
    this.changed();
  }

  private changed(): void {
    for (const listener of this.listeners) listener();
  }
}

export function hubEndpoint(env: Context['env']): string {
  return (env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/$/, '');
}

function describeOwnFile(path: string): LocalModel {
  const bytes = sizeOf(path);
  const download: DownloadState = { state: bytes === null ? 'absent' : 'ready' };
  return { spec: PREFIX + path, title: basename(path, '.gguf'), bytes: bytes ?? 0, catalogue: null, download };
}
