import { RingsideError, toProblem } from '../../../shared/errors';
import { type ModelChunk, ModelError, type ModelResult } from '../../match/model';
import { openRpc, type Rpc } from '../../threads/rpc';
import type { Fork, WorkerProcess } from './fork';
import type { LlamaApi, LlamaEvents, LocalRequest } from './protocol';

/** One life of the model's process. Once that has ended, every call fails. */
export class WorkerClient {
  private readonly process: WorkerProcess;
  private readonly rpc: Rpc<LlamaApi>;
  private readonly listeners = new Map<number, (chunk: ModelChunk) => void>();
  private nextId = 0;
  private ending: RingsideError | null = null;
  /** It ended without being told to. */
  crashed = false;

  constructor(fork: Fork, script: string, log: (message: string) => void) {
    let onMessage = (_message: unknown): void => {};
    const events: LlamaEvents = {
      chunk: (id, chunk) => this.listeners.get(id)?.(chunk),
      log: (message) => log(`llama.cpp: ${message}`),
    };
    this.rpc = openRpc(
      { send: (message) => this.process.send(message), listen: (receive) => (onMessage = receive) },
      events,
    );
    this.process = fork(script, {
      onMessage,
      onExit: (cause) => {
        if (!this.alive) return;
        this.crashed = true;
        log(`llama.cpp crashed (${cause})`);
        this.end(
          `The in-app model crashed (${cause}).`,
          'It may have run out of memory. Try again, or a smaller model.',
        );
      },
    });
  }

  get alive(): boolean {
    return this.ending === null;
  }

  /** Gives the fighter's number, for `ask` and `release`. */
  async open(path: string, gpu: boolean, signal: AbortSignal): Promise<number> {
    const fighter = this.nextId++;
    try {
      await this.unlessAborted(signal, () => this.rpc.$call('open', fighter, path, gpu));
      return fighter;
    } catch (error) {
      this.release(fighter);
      throw error;
    }
  }

  async ask(
    fighter: number,
    request: LocalRequest,
    signal: AbortSignal,
    onChunk: (chunk: ModelChunk) => void,
  ): Promise<ModelResult> {
    const id = this.nextId++;
    this.listeners.set(id, onChunk);
    try {
      return await this.unlessAborted(signal, () => this.rpc.$call('ask', id, fighter, request));
    } finally {
      this.listeners.delete(id);
      if (signal.aborted && this.alive) this.rpc.$callEvent('abort', id);
    }
  }

  release(fighter: number): void {
    if (this.alive) this.rpc.$callEvent('release', fighter);
  }

  stop(): void {
    if (!this.alive) return;
    this.end('The in-app model was shut down.');
    this.process.kill();
  }

  private unlessAborted<Result>(signal: AbortSignal, call: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const abort = (): void => reject(signal.reason);
      signal.addEventListener('abort', abort);
      call()
        .then(resolve, (error) => {
          const { message, remedy } = toProblem(this.ending ?? error);
          reject(new ModelError('permanent', message, { remedy: remedy ?? undefined }));
        })
        .finally(() => signal.removeEventListener('abort', abort));
    });
  }

  private end(message: string, remedy?: string): void {
    this.ending = new RingsideError(message, remedy);
    this.rpc.$close();
  }
}
