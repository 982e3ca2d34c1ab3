import { type ModelChunk, ModelError, type ModelResult } from '../../match/model';
import type { Fork, WorkerProcess } from './fork';
import type { Call, FromWorker } from './protocol';

interface Pending {
  resolve(result: ModelResult): void;
  reject(error: unknown): void;
  onChunk?(chunk: ModelChunk): void;
}

/** One life of the model's process. Once that has ended, every call fails. */
export class WorkerClient {
  private readonly process: WorkerProcess;
  private readonly pending = new Map<number, Pending>();
  private nextId = 0;
  private ending: ModelError | null = null;
  /** It ended without being told to. */
  crashed = false;

  constructor(
    fork: Fork,
    script: string,
    private readonly log: (message: string) => void,
  ) {
    this.process = fork(script, {
      onMessage: (message) => this.receive(message),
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

  /** Gives the fighter's number, for `ask` calls and `release`. */
  async open(path: string, gpu: boolean, signal: AbortSignal): Promise<number> {
    const fighter = this.nextId;
    try {
      await this.call({ type: 'open', path, gpu }, signal);
      return fighter;
    } catch (error) {
      this.release(fighter);
      throw error;
    }
  }

  call(call: Call, signal: AbortSignal, onChunk?: Pending['onChunk']): Promise<ModelResult> {
    const id = this.nextId++;
    if (this.ending) return Promise.reject(this.ending);
    if (signal.aborted) return Promise.reject(signal.reason);
    const abort = (): void => {
      this.settle(id)?.reject(signal.reason);
      if (this.alive) this.process.send({ type: 'abort', id });
    };
    signal.addEventListener('abort', abort);
    return new Promise<ModelResult>((resolve, reject) => {
      this.pending.set(id, { resolve, reject, onChunk });
      this.process.send({ ...call, id });
    }).finally(() => signal.removeEventListener('abort', abort));
  }

  release(fighter: number): void {
    if (this.alive) this.process.send({ type: 'close', fighter });
  }

  stop(): void {
    if (!this.alive) return;
    this.end('The in-app model was shut down.');
    this.process.kill();
  }

  private receive(message: FromWorker): void {
    if (message.type === 'log') this.log(`llama.cpp: ${message.message}`);
    else if (message.type === 'chunk') this.pending.get(message.id)?.onChunk?.(message.chunk);
    else if (message.type === 'done') this.settle(message.id)?.resolve(message.result);
    else {
      const { message: text, remedy } = message.problem;
      this.settle(message.id)?.reject(new ModelError('permanent', text, { remedy: remedy ?? undefined }));
    }
  }

  private settle(id: number): Pending | undefined {
    const pending = this.pending.get(id);
    this.pending.delete(id);
    return pending;
  }

  private end(message: string, remedy?: string): void {
    this.ending = new ModelError('permanent', message, { remedy });
    for (const id of this.pending.keys()) this.settle(id)?.reject(this.ending);
  }
}
