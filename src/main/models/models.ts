import { setImmediate } from 'node:timers/promises';
import { UsageError } from '../../shared/errors';
import type { ModelSpec, Sampling } from '../../shared/fighter';
import type { ListedModel, Price } from '../../shared/models';
import { priceKey } from '../../shared/spend';
import type { Context } from '../context';
import { ModelError, type ModelProvider } from '../match/model';
import type { AwsAccount } from './aws/account';
import type { Connections } from './connections';
import { baseUrlOf, type Endpoint, endpointOf } from './endpoint';
import { refuseUnsentSettings } from './families';
import { requireOneSource } from './key-source';
import { createLanes } from './lanes';
import { ListingCache } from './listings/cache';
import { assumedPrice, FREE, publishedPrice } from './prices';
import { type Provider, providerOf } from './providers';
import { Secrets } from './secrets';
import { refuseKeyInUrl } from './url-keys';

const MOST_LISTED = 20_000;

export interface ModelsDeps extends Pick<Context, 'home' | 'env' | 'keys' | 'settings' | 'log'> {
  local: Pick<ModelProvider, 'check' | 'open'>;
}

export interface Models extends ModelProvider {
  /** The user's own, or else the published one. Null when it is unknown, and the server is the user's. */
  priceOf(spec: ModelSpec): Promise<Price | null>;
  /** A cautious one stands in for a hosted model that has none. */
  publishedPriceOf(spec: ModelSpec): Promise<Price | null>;
  endpoint(provider: Provider, customUrl: string | null): Endpoint;
  /** Null for every provider but Bedrock. */
  awsAccount(endpoint: Endpoint): Promise<AwsAccount | null>;
  /** Sorted and priced. Rejects with a ModelError, which is permanent only if a server has refused. */
  fetchListing(endpoint: Endpoint, signal?: AbortSignal): Promise<ListedModel[]>;
  readonly listings: ListingCache;
  /** The text without any key that the app knows. */
  redact(text: string): string;
  close(): Promise<void>;
}

export function createModels(deps: ModelsDeps): Models {
  const { env, local } = deps;
  const secrets = new Secrets(env);
  const listings = new ListingCache(deps);
  let loading: Promise<Connections> | undefined;
  const connections = (): Promise<Connections> =>
    (loading ??= import('./connections').then(({ Connections }) => new Connections(deps, secrets)));

  function endpoint(provider: Provider, customUrl: string | null): Endpoint {
    const found = endpointOf(deps, provider, customUrl);
    secrets.add(found.key);
    return found;
  }

  /** Every request that carries a key goes this way. */
  async function connectionsFor(target: Endpoint): Promise<Connections> {
    const loaded = await connections();
    requireOneSource(env, target, await loaded.awsAccount(target));
    return loaded;
  }

  async function publishedPriceOf(spec: ModelSpec): Promise<Price | null> {
    const { provider: providerId, model } = spec;
    const provider = providerOf(providerId);
    const listing = provider.listsPrices && (await listings.get(endpoint(provider, null).keyId));
    return (
      listing?.models.find(({ id }) => id === model)?.price ??
      (await publishedPrice(provider, model)) ??
      assumedPrice(spec)
    );
  }

  async function priceOf(spec: ModelSpec): Promise<Price | null> {
    if (spec.provider === 'local') return FREE;
    return deps.settings().prices[priceKey(spec)] ?? publishedPriceOf(spec);
  }

  async function fetchListing(from: Endpoint, signal?: AbortSignal): Promise<ListedModel[]> {
    const listed = (await (await connectionsFor(from)).list(from, signal)).slice(0, MOST_LISTED);
    const models = [...new Map(listed.map((model) => [model.id, model])).values()];
    for (const model of models) {
      // Looking up hundreds of prices at a stretch would hold up a match's frames.
      await setImmediate();
      model.price ??= await publishedPrice(from.provider, model.id);
    }
    const { compare } = new Intl.Collator('en', { numeric: true });
    return models.sort((a, b) => compare(a.id, b.id));
  }

  function checkHosted(spec: ModelSpec, sampling: Sampling): void {
    const provider = providerOf(spec.provider);
    const { name, maxTemperature = Number.POSITIVE_INFINITY } = provider;
    baseUrlOf(env, provider, spec.baseUrl);
    if (spec.baseUrl) refuseKeyInUrl(spec.baseUrl, (text) => secrets.redact(text));
    if (sampling.grammar) {
      throw new UsageError(`${name} cannot be held to a grammar.`, 'Turn it off, or use a local: model.');
    }
    if (sampling.temperature > maxTemperature) {
      throw new UsageError(`${name} takes a temperature of at most ${maxTemperature}.`, 'Choose a lower one.');
    }
    refuseUnsentSettings(spec, sampling);
  }

  return {
    check: (spec, sampling) => (spec.provider === 'local' ? local.check(spec, sampling) : checkHosted(spec, sampling)),
    lane: createLanes(deps),
    endpoint,
    listings,
    fetchListing,
    async open(spec, sampling, signal) {
      if (spec.provider === 'local') return local.open(spec, sampling, signal);
      const target = endpoint(providerOf(spec.provider), spec.baseUrl);
      const { unreadableLimit } = deps.settings();
      if (unreadableLimit && !target.provider.selfHosted) {
        throw new ModelError('permanent', unreadableLimit.message, { remedy: unreadableLimit.remedy ?? undefined });
      }
      return (await connectionsFor(target)).open(target, spec, { sampling, signal, price: await priceOf(spec) });
    },
    priceOf,
    publishedPriceOf,
    awsAccount: async (target) => (await connections()).awsAccount(target),
    redact: (text) => secrets.redact(text),
    close: async () => (await loading?.catch(() => {}))?.close(),
  };
}
