import { toProblem, UsageError } from '../../shared/errors';
import type { KeyStatus, ListedModel, ModelSource, OfferedModel } from '../../shared/models';
import type { Context } from '../context';
import { ModelError } from '../match/model';
import type { Endpoint } from './endpoint';
import type { LocalModels } from './local/local-models';
import type { Models } from './models';
import { FREE } from './prices';
import { needsKey, PROVIDERS, type Provider, providerOf } from './providers';

const RECENT_MS = 6 * 60 * 60_000;
const IN_APP = 'local';

interface CatalogueDeps extends Pick<Context, 'settings'> {
  models: Pick<Models, 'endpoint' | 'awsAccount' | 'listings' | 'fetchListing'>;
  local: Pick<LocalModels, 'list'>;
  boards: { latencies(): Map<string, number> };
}

/** The models that this user can call, by source. */
export interface Catalogue {
  /** What is known without asking any server. */
  sources(): Promise<ModelSource[]>;
  /** Asks the source's server, unless its list is recent. A failure is part of the result. */
  list(id: string, options?: { again?: boolean; signal?: AbortSignal }): Promise<ModelSource>;
  /** Where a source's requests go. */
  endpoint(id: string): Endpoint;
}

type Finding = Pick<ModelSource, 'state'> & { models?: ListedModel[]; error?: unknown };
type Finder = (endpoint: Endpoint, listingId: string) => Promise<Finding>;

export function createCatalogue({ models, local, boards, settings }: CatalogueDeps): Catalogue {
  function placeOf(id: string): [Provider, string | null] {
    if (settings().customServers.includes(id)) return [providerOf('custom'), id];
    if (id === 'custom') throw new UsageError('A custom server is named by its URL.', 'Add it on the Models screen.');
    return [providerOf(id), null];
  }

  function inAppSource(reactions: Map<string, number>): ModelSource {
    const ready = local.list().filter(({ download }) => download.state === 'ready');
    const listed = ready.map(({ spec }) => ({ id: spec.slice(`${IN_APP}:`.length), vision: false, price: FREE }));
    const offered = listed.map((model) => offer(model, `${IN_APP}:${model.id}`, reactions));
    const names = { id: IN_APP, provider: IN_APP, name: 'In the app', address: '' };
    return { ...names, state: 'listed', problem: null, key: null, models: offered };
  }

  async function describe(id: string, find: Finder, reactions: Map<string, number>): Promise<ModelSource> {
    if (id === IN_APP) return inAppSource(reactions);
    const [provider, customUrl] = placeOf(id);
    const key: KeyStatus = {
      from: null,
      required: needsKey(provider),
      variable: provider.keyVariables[0],
      page: provider.keyPage,
    };
    const source = { id, provider: provider.id, name: provider.name, address: '', problem: null, key, models: [] };
    try {
      const endpoint = models.endpoint(provider, customUrl);
      const account = await models.awsAccount(endpoint);
      const from = account && account.signIn !== 'api-key' ? account.signIn && 'aws' : endpoint.keyFrom;
      const listingId = account ? `${endpoint.keyId} ${account.region} ${account.profile}` : endpoint.keyId;
      const found: Finding = key.required && !from ? { state: 'no-key' } : await find(endpoint, listingId);
      const specOf = (model: string): string => (customUrl ? `custom:${model}@${customUrl}` : `${id}:${model}`);
      return {
        ...source,
        name: endpoint.name,
        address: account?.region ?? customUrl ?? endpoint.url,
        key: { ...key, from },
        state: found.state,
        problem: found.error ? toProblem(found.error) : null,
        models: (found.models ?? []).map((model) => {
          const spec = specOf(model.id);
          return offer({ ...model, price: settings().prices[spec] ?? model.price }, spec, reactions);
        }),
      };
    } catch (error) {
      return { ...source, state: 'failed', problem: toProblem(error) };
    }
  }

  /** What a server on this machine offered earlier says nothing about whether it runs now. */
  const remembered: Finder = async ({ provider }, listingId) => {
    const listing = provider.selfHosted ? null : await models.listings.get(listingId);
    if (!listing) return { state: 'unlisted' };
    const isRecent = needsKey(provider) && Math.abs(Date.now() - listing.listedAt) < RECENT_MS;
    return { state: isRecent ? 'listed' : 'cached', models: listing.models };
  };

  async function fetched(endpoint: Endpoint, listingId: string, signal?: AbortSignal): Promise<Finding> {
    try {
      const listed = await models.fetchListing(endpoint, signal);
      if (!endpoint.provider.selfHosted) await models.listings.set(listingId, { listedAt: Date.now(), models: listed });
      return { state: 'listed', models: listed };
    } catch (error) {
      if (error instanceof ModelError && error.fault === 'permanent') {
        await models.listings.forget(listingId);
        return { state: 'failed', error };
      }
      if (endpoint.provider.selfHosted) return { state: 'not-running' };
      const earlier = await remembered(endpoint, listingId);
      return earlier.models ? { ...earlier, state: 'cached', error } : { state: 'failed', error };
    }
  }

  return {
    endpoint: (id) => models.endpoint(...placeOf(id)),
    sources() {
      const providers = PROVIDERS.map(({ id }) => id).filter((id) => id !== 'custom');
      const reactions = boards.latencies();
      const ids = [IN_APP, ...providers, ...settings().customServers];
      return Promise.all(ids.map((id) => describe(id, remembered, reactions)));
    },
    list(id, { again = false, signal } = {}) {
      const find: Finder = async (endpoint, listingId) => {
        const earlier = await remembered(endpoint, listingId);
        return earlier.state === 'listed' && !again ? earlier : fetched(endpoint, listingId, signal);
      };
      return describe(id, find, boards.latencies());
    },
  };
}

function offer(model: ListedModel, spec: string, reactions: Map<string, number>): OfferedModel {
  return { ...model, spec, reactionMs: reactions.get(spec) ?? reactions.get(`${spec}:vision`) ?? null };
}
