import { z } from 'zod';
import { ModelError } from '../match/model';
import type { Endpoint } from './endpoint';
import { Failure } from './faults';
import { askJson } from './json-api';
import type { Transport } from './transport';

const LONGEST_LOAD_MS = 5 * 60_000;
const LONGEST_ANSWER_MS = 5000;
const listSchema = z.object({
  models: z.array(z.object({ key: z.string(), loaded_instances: z.array(z.object({ id: z.string() })) })),
});
const loadedSchema = z.object({ instance_id: z.string() });

/**
 * LM Studio keeps only the last model that it loaded on demand, so two fighters would evict each other at every
 * request. It never evicts one that was loaded by name, which makes unloading those our job.
 */
export class LmStudio {
  private readonly fighters = new Set<{ model: string }>();
  /** The instances that were loaded here, by model. */
  private readonly ours = new Map<string, string>();
  private lastChange: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly transport: Transport,
    private readonly endpoint: Endpoint,
  ) {}

  /** Keeps the model in memory until the function that it resolves to is called. */
  async hold(model: string, signal: AbortSignal): Promise<() => void> {
    const fighter = { model };
    const release = (): void => void this.fighters.delete(fighter);
    this.fighters.add(fighter);
    // One at a time, or two fighters of one model would each load a copy.
    const loading = this.lastChange.then(() => this.load(model, signal));
    this.lastChange = loading.catch(release);
    await loading;
    return release;
  }

  async unloadIdle(): Promise<void> {
    const inUse = [...this.fighters].map(({ model }) => model);
    for (const [model, instance] of this.ours) {
      if (inUse.includes(model)) continue;
      this.ours.delete(model);
      // The user may have unloaded it, or closed LM Studio.
      await this.ask('/unload', AbortSignal.timeout(LONGEST_ANSWER_MS), { instance_id: instance }).catch(() => {});
    }
  }

  private async load(model: string, signal: AbortSignal): Promise<void> {
    const within = (ms: number): AbortSignal => AbortSignal.any([signal, AbortSignal.timeout(ms)]);
    const listed = await this.ask('', within(LONGEST_ANSWER_MS)).catch((error) => {
      if (!(error instanceof Failure && error.details.status === 404)) throw error;
    });
    const models = listSchema.safeParse(listed).data?.models;
    if (!models) return this.requireAlone(model);
    const instances = models.flatMap(({ key, loaded_instances }) => loaded_instances.flatMap(({ id }) => [id, key]));
    if (instances.includes(model)) return;

    await this.unloadIdle();
    const loaded = await this.ask('/load', within(LONGEST_LOAD_MS), { model }).catch((error) => {
      if (!(error instanceof Failure && error.details.status === 500)) throw error;
      throw new ModelError('permanent', `LM Studio could not load ${model}: ${error.message}`, {
        remedy: "Both fighters' models must fit in memory together. Unload others, or choose smaller ones.",
      });
    });
    this.ours.set(model, loadedSchema.safeParse(loaded).data?.instance_id ?? model);
  }

  /** Before 0.4, LM Studio has no way to load a model by name. */
  private requireAlone(model: string): void {
    const [first] = this.fighters;
    if (!first || first.model === model) return;
    throw new ModelError('permanent', `This LM Studio may unload ${first.model} to answer for ${model}.`, {
      remedy: 'Update LM Studio to 0.4 or later, which can keep both loaded.',
    });
  }

  private ask(route: string, signal: AbortSignal, body?: object): Promise<unknown> {
    const url = `${this.endpoint.url.replace(/\/v1$/, '')}/api/v1/models${route}`;
    return askJson(this.transport, this.endpoint, { url, body, signal });
  }
}
