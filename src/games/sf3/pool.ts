import { EventEmitter, once } from 'node:events';
import type { GameRequest } from '../../main/match/game';

export interface Pooled<Opening> {
  readonly broken: boolean;
  /** From anywhere to the start of a new match. */
  prepare(request: GameRequest): Promise<Opening>;
  stop(): Promise<void>;
}

/** A place for one engine: an address, or a container or process of ours. */
export interface Slot<Engine> {
  key: string;
  /** When this one fails to launch, another slot may well succeed. */
  independent: boolean;
  launch(request: GameRequest): Promise<Engine>;
}

export interface Lease<Engine extends Pooled<unknown>> {
  engine: Engine;
  opening: Awaited<ReturnType<Engine['prepare']>>;
  release(): Promise<void>;
}

type Prepared<Engine extends Pooled<unknown>> = Omit<Lease<Engine>, 'release'>;

/** Lends each engine to one match at a time, keeps it warm in between, and replaces it when it fails. */
export class EnginePool<Engine extends Pooled<unknown>> {
  private readonly engines = new Map<string, Engine>();
  private readonly busy = new Set<string>();
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private readonly pending = new Set<Promise<unknown>>();
  private readonly waiting = new Set<AbortController>();
  private launching = false;
  private closed = false;

  constructor(private readonly slots: () => Slot<Engine>[]) {}

  async lease(request: GameRequest): Promise<Lease<Engine>> {
    const wait = new AbortController();
    if (this.closed) wait.abort();
    this.waiting.add(wait);
    try {
      const signal = AbortSignal.any([request.signal, wait.signal]);
      return await this.track(this.leaseAny({ ...request, signal }, new Set()));
    } finally {
      this.waiting.delete(wait);
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    for (const wait of this.waiting) wait.abort();
    for (const key of this.engines.keys()) void this.discard(key);
    await Promise.allSettled(this.pending);
  }

  private async leaseAny(request: GameRequest, failed: Set<string>): Promise<Lease<Engine>> {
    const candidates = (): Slot<Engine>[] => this.slots().filter(({ key }) => !failed.has(key));
    const slot = await this.claim(candidates, request);
    const free = (): void => {
      this.busy.delete(slot.key);
      this.discardUnwanted();
      this.changes.emit('change');
    };
    try {
      const { engine, opening } = (await this.prepareWarm(slot, request)) ?? (await this.prepareNew(slot, request));
      const release = async (): Promise<void> => {
        if (engine.broken) await this.discard(slot.key);
        free();
      };
      return { engine, opening, release };
    } catch (error) {
      free();
      failed.add(slot.key);
      if (slot.independent && !request.signal.aborted && candidates().length > 0) return this.leaseAny(request, failed);
      throw error;
    }
  }

  private async claim(candidates: () => Slot<Engine>[], request: GameRequest): Promise<Slot<Engine>> {
    for (;;) {
      request.signal.throwIfAborted();
      const free = candidates().filter(({ key }) => !this.busy.has(key));
      const slot = free.find(({ key }) => this.engines.has(key)) ?? free[0];
      if (slot) {
        this.busy.add(slot.key);
        return slot;
      }
      request.onProgress('Waiting for a free engine');
      await once(this.changes, 'change', { signal: request.signal });
    }
  }

  /** Null when there is no warm engine, or it died while idle. */
  private async prepareWarm(slot: Slot<Engine>, request: GameRequest): Promise<Prepared<Engine> | null> {
    const engine = this.engines.get(slot.key);
    return engine ? this.prepare(slot, engine, request).catch(() => null) : null;
  }

  /** One at a time, because emulators that boot together stall. */
  private async prepareNew(slot: Slot<Engine>, request: GameRequest): Promise<Prepared<Engine>> {
    while (this.launching) {
      request.onProgress('Waiting for another engine to start');
      await once(this.changes, 'change', { signal: request.signal });
    }
    request.signal.throwIfAborted();
    this.launching = true;
    try {
      const engine = await slot.launch(request);
      this.engines.set(slot.key, engine);
      return await this.prepare(slot, engine, request);
    } finally {
      this.launching = false;
      this.changes.emit('change');
    }
  }

  private async prepare(slot: Slot<Engine>, engine: Engine, request: GameRequest): Promise<Prepared<Engine>> {
    const abandon = (): void => void this.discard(slot.key);
    request.signal.addEventListener('abort', abandon);
    try {
      request.signal.throwIfAborted();
      return { engine, opening: await engine.prepare(request) } as Prepared<Engine>;
    } catch (error) {
      await this.discard(slot.key);
      throw error;
    } finally {
      request.signal.removeEventListener('abort', abandon);
    }
  }

  /** The settings may have changed since these engines started. */
  private discardUnwanted(): void {
    const wanted = new Set(this.slots().map(({ key }) => key));
    for (const key of this.engines.keys()) if (!wanted.has(key) && !this.busy.has(key)) void this.discard(key);
  }

  private async discard(key: string): Promise<void> {
    const engine = this.engines.get(key);
    this.engines.delete(key);
    if (engine) await this.track(engine.stop());
  }

  /** Work that `close` must wait for. */
  private async track<Result>(work: Promise<Result>): Promise<Result> {
    this.pending.add(work);
    try {
      return await work;
    } finally {
      this.pending.delete(work);
    }
  }
}
