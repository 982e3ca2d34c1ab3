import { UsageError } from '../../shared/errors';
import type { ModelSpec, Sampling } from '../../shared/fighter';
import type { Price } from '../../shared/models';
import type { Context } from '../context';
import type { ModelProvider } from '../match/model';
import type { Connections } from './connections';
import { baseUrlOf, endpointOf } from './endpoint';
import { costOf, publishedPrice } from './prices';
import { providerOf } from './providers';
import { Secrets } from './secrets';

/** A hosted provider's real limit shows as throttling, which tournaments back away from. */
const PLENTY_OF_SLOTS = 512;

export interface ModelsDeps extends Pick<Context, 'env' | 'keys' | 'settings'> {
  local: Pick<ModelProvider, 'check' | 'open' | 'lane'>;
}

export interface Models extends ModelProvider {
  /** The text without any key that the app knows. */
  redact(text: string): string;
  close(): Promise<void>;
}

export function createModels(deps: ModelsDeps): Models {
  const { env, local } = deps;
  const secrets = new Secrets(env);
  let loading: Promise<Connections> | undefined;
  const connections = (): Promise<Connections> =>
    (loading ??= import('./connections').then(({ Connections }) => new Connections(deps, secrets)));
  const priceOf = (spec: ModelSpec): Promise<Price | null> => publishedPrice(providerOf(spec.provider), spec.model);

  function check(spec: ModelSpec, sampling: Sampling): void {
    if (spec.provider === 'local') return local.check(spec, sampling);
    const provider = providerOf(spec.provider);
    baseUrlOf(env, provider, spec.baseUrl);
    if (sampling.grammar) {
      throw new UsageError(`${provider.name} cannot be held to a grammar.`, 'Turn it off, or use a local: model.');
    }
  }

  return {
    check,
    async open(spec, sampling, signal) {
      if (spec.provider === 'local') return local.open(spec, sampling, signal);
      const endpoint = endpointOf(deps, providerOf(spec.provider), spec.baseUrl);
      secrets.add(endpoint.key);
      return (await connections()).open(endpoint, spec.model, { sampling, signal, price: await priceOf(spec) });
    },
    costUsd: async (spec, usage) => (spec.provider === 'local' ? 0 : costOf(await priceOf(spec), usage)),
    lane(spec) {
      if (spec.provider === 'local') return local.lane(spec);
      return { id: spec.baseUrl ?? spec.provider, slots: providerOf(spec.provider).slots ?? PLENTY_OF_SLOTS };
    },
    redact: (text) => secrets.redact(text),
    close: async () => (await loading)?.transport.close(),
  };
}
