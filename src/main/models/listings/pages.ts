import { z } from 'zod';
import type { ListedModel, Price } from '../../../shared/models';
import type { Endpoint } from '../endpoint';
import { Failure } from '../faults';
import { askJson } from '../json-api';
import { Ollama } from '../ollama';
import type { Transport } from '../transport';
import { canChatByName, seesByName } from './names';

const MOST_PAGES = 100;

/** Servers that are only roughly compatible reuse a field's name for something else. */
const maybe = <Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> =>
  schema.optional().catch(undefined);
const words = maybe(z.array(z.string()));
const rate = maybe(z.coerce.number().nonnegative());

/** Every provider's fields, since no two of them clash. */
const itemSchema = z.object({
  id: maybe(z.string()),
  name: maybe(z.string()),
  type: maybe(z.string()),
  supportedGenerationMethods: words,
  supportsServerless: maybe(z.boolean()),
  supportsImageInput: maybe(z.boolean()),
  capabilities: maybe(z.object({ completion_chat: maybe(z.boolean()), vision: maybe(z.boolean()) })),
  architecture: maybe(z.object({ input_modalities: words, output_modalities: words })),
  pricing: maybe(
    z.object({
      input: rate,
      output: rate,
      prompt: rate,
      completion: rate,
      input_cache_read: rate,
      input_cache_write: rate,
    }),
  ),
});
type Item = z.infer<typeof itemSchema>;

const items = z.array(itemSchema.catch({}));
const pageSchema = z.preprocess(
  (body) => (Array.isArray(body) ? { data: body } : body),
  z.object({
    // Ollama's is null until a model has been pulled.
    data: items.nullish(),
    models: maybe(items),
    has_more: maybe(z.boolean()),
    last_id: maybe(z.string()),
    nextPageToken: maybe(z.string()),
  }),
);

/** The chat models in every page of an HTTP provider's listing. */
export async function listPages(transport: Transport, endpoint: Endpoint, signal: AbortSignal): Promise<ListedModel[]> {
  const { listing = 'models', listsPrices, id: providerId } = endpoint.provider;
  const url = new URL(listing, `${endpoint.url}/`);
  const models: ListedModel[] = [];
  for (let pages = 0; pages < MOST_PAGES; pages++) {
    const { data: page } = pageSchema.safeParse(await askJson(transport, endpoint, { url: url.href, signal }));
    if (!page || (page.data === undefined && !page.models)) throw Failure.notAnApi();
    for (const item of page.data ?? page.models ?? []) {
      const id = item.id ?? item.name?.replace(/^models\//, '');
      if (id && canChat(item, id))
        models.push({ id, vision: sees(item, id), price: listsPrices ? priceOf(item) : null });
    }
    if (page.nextPageToken) url.searchParams.set('pageToken', page.nextPageToken);
    else if (page.has_more && page.last_id) url.searchParams.set('after_id', page.last_id);
    else break;
  }
  return providerId === 'ollama' ? new Ollama(transport, endpoint, signal).describe(models) : models;
}

function canChat(item: Item, id: string): boolean {
  const stated = [
    item.supportedGenerationMethods?.includes('generateContent'),
    item.supportsServerless,
    item.capabilities?.completion_chat,
    item.architecture?.output_modalities?.includes('text'),
    !/^(embedding|image|audio|video|rerank|moderation|transcribe)/.test(item.type ?? ''),
  ];
  return !stated.includes(false) && canChatByName(id);
}

function sees(item: Item, id: string): boolean | null {
  const inputs = item.architecture?.input_modalities;
  return item.supportsImageInput ?? item.capabilities?.vision ?? inputs?.includes('image') ?? seesByName(id);
}

function priceOf({ pricing = {} }: Item): Price | null {
  const perMillion = (perToken: number | undefined): number | undefined =>
    perToken && Number((perToken * 1e6).toPrecision(10));
  const [input, output] = [perMillion(pricing.prompt), perMillion(pricing.completion)];
  if (input !== undefined && output !== undefined) {
    const [cachedInput, cacheWrite] = [perMillion(pricing.input_cache_read), perMillion(pricing.input_cache_write)];
    return { input, output, cachedInput, cacheWrite };
  }
  // Together's zero is a model that is rented by the hour, not a free one.
  return pricing.input && pricing.output ? { input: pricing.input, output: pricing.output } : null;
}
