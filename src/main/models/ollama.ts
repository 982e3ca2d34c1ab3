import { z } from 'zod';
import type { ModelSpec } from '../../shared/fighter';
import type { ListedModel } from '../../shared/models';
import { ModelError } from '../match/model';
import type { Endpoint } from './endpoint';
import { USE_TEXT_VIEW } from './faults';
import { askJson } from './json-api';
import type { Transport } from './transport';

const LONGEST_PRELOAD_MS = 5 * 60_000;
const LONGEST_SHOW_MS = 5000;
const shownSchema = z.object({ capabilities: z.array(z.string()) });

/** What only Ollama's own API, outside /v1, can do. */
export class Ollama {
  constructor(
    private readonly transport: Transport,
    private readonly endpoint: Endpoint,
    private readonly signal: AbortSignal,
  ) {}

  /** Loading a model can take longer than a first token may, so it is done before the match. */
  async prepare({ model, view }: ModelSpec): Promise<void> {
    // Ollama drops a picture that the model cannot see, and the fighter would be rated as if it had.
    if (view === 'vision' && (await this.capabilitiesOf(model))?.includes('vision') === false) {
      throw new ModelError('permanent', `${model} cannot see pictures.`, { remedy: USE_TEXT_VIEW });
    }
    const patience = AbortSignal.any([this.signal, AbortSignal.timeout(LONGEST_PRELOAD_MS)]);
    await this.ask('generate', { model, keep_alive: '30m', stream: false }, patience);
  }

  /** Those that can chat, and whether they see. */
  async describe(models: readonly ListedModel[]): Promise<ListedModel[]> {
    const described = models.map(async (model) => {
      const capabilities = await this.capabilitiesOf(model.id);
      if (!capabilities) return [model];
      return capabilities.includes('completion') ? [{ ...model, vision: capabilities.includes('vision') }] : [];
    });
    return (await Promise.all(described)).flat();
  }

  private async capabilitiesOf(model: string): Promise<string[] | undefined> {
    const patience = AbortSignal.any([this.signal, AbortSignal.timeout(LONGEST_SHOW_MS)]);
    return shownSchema.safeParse(await this.ask('show', { model }, patience).catch(() => null)).data?.capabilities;
  }

  private ask(route: string, body: object, signal: AbortSignal): Promise<unknown> {
    const url = `${this.endpoint.url.replace(/\/v1$/, '')}/api/${route}`;
    return askJson(this.transport, this.endpoint, { url, body, signal });
  }
}
