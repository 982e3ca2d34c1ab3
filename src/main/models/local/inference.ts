import { join } from 'node:path';
import type { Sampling } from '../../../shared/fighter';
import type { Context } from '../../context';
import type { Model } from '../../match/model';
import { mostInputTokens } from '../most-input';
import { type Fork, forkNode } from './fork';
import { ordersGrammar, planGrammar, withSpeech } from './grammar';
import { WorkerClient } from './worker-client';

/** Long enough for a rematch, short enough to give the memory back. */
export const KEEP_LOADED_MS = 120_000;
/** The first request reads the whole prompt, and pages the weights in from the disk. */
const COLD_START_MS = 180_000;

export interface InferenceDeps extends Pick<Context, 'programDir' | 'time' | 'log'> {
  fork?: Fork;
}

/** Starts the model's process for the first fighter, and stops it a while after the last. */
export class Inference {
  private worker: WorkerClient | null = null;
  private fighters = 0;
  private cancelUnload = (): void => {};
  private gpu = true;

  constructor(private readonly deps: InferenceDeps) {}

  async open(path: string, sampling: Sampling, signal: AbortSignal): Promise<Model> {
    this.fighters++;
    this.cancelUnload();
    const { worker, fighter } = await this.seat(path, signal).catch((error) => {
      this.leave();
      throw error;
    });
    const { temperature, maxTokens, reasoning } = sampling;
    let closed = false;
    return {
      sent: { ...sampling },
      coldStartMs: COLD_START_MS,
      stream: ({ system, turn, legalMoves, orders, signal }, onChunk) => {
        const moves = sampling.grammar ? legalMoves : undefined;
        const form = moves && (orders ? ordersGrammar(moves, orders) : planGrammar(moves));
        const grammar = form && (system + turn).includes('Say:') ? withSpeech(form) : (form ?? null);
        const request = { system, turn, temperature, maxTokens, reasoning, grammar };
        return worker.ask(fighter, request, signal, onChunk);
      },
      mostUsage: (request) => ({ inputTokens: mostInputTokens(request), outputTokens: maxTokens }),
      costUsd: () => 0,
      close: () => {
        if (closed) return;
        closed = true;
        worker.release(fighter);
        this.leave();
      },
    };
  }

  /** Frees the memory and the files now, unless someone is fighting. */
  unloadIfIdle(): void {
    if (this.fighters === 0) this.close();
  }

  close(): void {
    this.cancelUnload();
    this.worker?.stop();
  }

  private async seat(path: string, signal: AbortSignal): Promise<{ worker: WorkerClient; fighter: number }> {
    const { fork = forkNode, programDir, log } = this.deps;
    if (!this.worker?.alive) this.worker = new WorkerClient(fork, join(programDir, 'llama.worker.js'), log);
    const { worker, gpu } = this;
    try {
      return { worker, fighter: await worker.open(path, gpu, signal) };
    } catch (error) {
      if (!worker.crashed || !gpu) throw error;
      // A faulty graphics driver crashes the load. If the processor fails too, the driver was not to blame.
      this.gpu = false;
      return this.seat(path, signal).catch((second) => {
        this.gpu = true;
        throw second;
      });
    }
  }

  private leave(): void {
    if (--this.fighters > 0 || !this.worker?.alive) return;
    this.cancelUnload = this.deps.time.after(KEEP_LOADED_MS, () => this.close());
  }
}
