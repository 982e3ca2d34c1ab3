import type { ModelSpec, Sampling } from '../../shared/fighter';
import type { ListedModel, Price } from '../../shared/models';
import type { Context } from '../context';
import { type Model, ModelError } from '../match/model';
import type { Adapter } from './adapters/adapter';
import type { AwsAccount } from './aws/account';
import type { AwsClientConfig } from './aws/client-config';
import type { Endpoint } from './endpoint';
import { choseTemperature, knownQuirks } from './families';
import { Failure, FaultReader, garbledKey, missingKey } from './faults';
import { HostedModel } from './hosted-model';
import { LmStudio } from './lm-studio';
import { Ollama } from './ollama';
import { needsKey } from './providers';
import type { Quirk } from './quirks';
import type { Secrets } from './secrets';
import { Transport } from './transport';

const LONGEST_LISTING_MS = 15_000;
const LONGEST_LOCAL_LISTING_MS = 5000;

/** Each SDK loads when its provider is first used. */
const ADAPTERS = {
  chat: () => import('./adapters/chat'),
  openai: () => import('./adapters/openai'),
  anthropic: () => import('./adapters/anthropic'),
  gemini: () => import('./adapters/gemini'),
};

/** What outlives a match: sockets, SDK clients with their credentials, and what each model has refused. */
export class Connections {
  private readonly transport: Transport;
  private readonly faults: FaultReader;
  private readonly adapters = new Map<string, Promise<Adapter>>();
  private readonly quirks = new Map<string, Set<Quirk>>();
  private readonly lmStudios = new Map<string, LmStudio>();

  constructor(
    private readonly context: Pick<Context, 'env' | 'settings'>,
    private readonly secrets: Secrets,
  ) {
    this.transport = new Transport(context.env);
    this.faults = new FaultReader(secrets);
  }

  async open(
    endpoint: Endpoint,
    spec: ModelSpec,
    { sampling, price, signal }: { sampling: Sampling; price: Price | null; signal: AbortSignal },
  ): Promise<Model> {
    const modelId = spec.model;
    const account = await this.awsAccount(endpoint);
    requireKey(endpoint);
    const adapterId = JSON.stringify([endpoint.keyId, endpoint.key, account, modelId]);
    const explain = (error: unknown): ReturnType<FaultReader['explain']> => {
      const fault = this.faults.explain(error, endpoint);
      // The next match reads the credentials again, in case the user has mended them.
      if (fault.fault === 'permanent') this.adapters.delete(adapterId);
      return fault;
    };

    try {
      const adapter = await remember(this.adapters, adapterId, () => this.createAdapter(endpoint, account, modelId));
      if (endpoint.provider.id === 'ollama') await new Ollama(this.transport, endpoint, signal).prepare(spec);
      const onClose = await this.lmStudioAt(endpoint)?.hold(modelId, signal);
      const quirksId = JSON.stringify([endpoint.keyId, modelId, sampling.reasoning, choseTemperature(sampling)]);
      const quirks = remember(this.quirks, quirksId, () => knownQuirks(modelId, sampling));
      const onAnswer = (): void => this.faults.noteAnswer(endpoint);
      return new HostedModel({
        modelId,
        adapter,
        sampling,
        price,
        quirks,
        explain,
        onAnswer,
        onClose,
        secrets: this.secrets,
      });
    } catch (error) {
      signal.throwIfAborted();
      throw explain(error);
    }
  }

  /** Rejects with a ModelError, which is permanent only if a server has refused. */
  async list(endpoint: Endpoint, signal?: AbortSignal): Promise<ListedModel[]> {
    requireKey(endpoint);
    const patienceMs = endpoint.provider.selfHosted ? LONGEST_LOCAL_LISTING_MS : LONGEST_LISTING_MS;
    const timeout = AbortSignal.timeout(patienceMs);
    try {
      return await this.askForList(endpoint, AbortSignal.any(signal ? [signal, timeout] : [timeout]));
    } catch (error) {
      const cause = timeout.aborted ? new Failure(`it did not answer within ${patienceMs / 1000} s`) : error;
      throw this.faults.explain(cause, endpoint, true);
    }
  }

  /** Null for every provider but Bedrock. */
  async awsAccount(endpoint: Endpoint): Promise<AwsAccount | null> {
    if (endpoint.provider.api !== 'bedrock') return null;
    const { findAwsAccount } = await import('./aws/account');
    return findAwsAccount(this.context, endpoint);
  }

  async close(): Promise<void> {
    for (const studio of this.lmStudios.values()) await studio.unloadIdle();
    await this.transport.close();
  }

  private lmStudioAt(endpoint: Endpoint): LmStudio | undefined {
    if (endpoint.provider.id !== 'lmstudio') return undefined;
    const id = JSON.stringify([endpoint.url, endpoint.key]);
    return remember(this.lmStudios, id, () => new LmStudio(this.transport, endpoint));
  }

  private async askForList(endpoint: Endpoint, signal: AbortSignal): Promise<ListedModel[]> {
    const account = await this.awsAccount(endpoint);
    if (!account) return (await import('./listings/pages')).listPages(this.transport, endpoint, signal);
    const url = bedrockListingUrl(this.context.env, endpoint);
    const config = await this.awsConfig({ ...endpoint, url }, account);
    return (await import('./listings/bedrock')).listBedrock(config, signal);
  }

  private async awsConfig(endpoint: Endpoint, account: AwsAccount): Promise<AwsClientConfig> {
    const { awsClientConfig } = await import('./aws/client-config');
    const { context, secrets, transport } = this;
    return awsClientConfig({ env: context.env, secrets, transport }, endpoint, account);
  }

  private async createAdapter(endpoint: Endpoint, account: AwsAccount | null, modelId: string): Promise<Adapter> {
    const { api } = endpoint.provider;
    if (api !== 'bedrock') return (await ADAPTERS[api]()).createAdapter(endpoint, modelId, this.transport.fetch);
    const config = await this.awsConfig(endpoint, account as AwsAccount);
    return (await import('./adapters/bedrock')).createAdapter(config, modelId);
  }
}

/** Bedrock lists its models at an address of its own. Empty is AWS's, which the SDK finds from the region. */
function bedrockListingUrl(env: Context['env'], { url, keyFrom }: Endpoint): string {
  const listingUrl = env.AWS_ENDPOINT_URL_BEDROCK?.trim() || env.AWS_ENDPOINT_URL?.trim() || '';
  if (keyFrom !== 'app') return listingUrl;
  // A stored key goes only to AWS, or to the server that it was stored for.
  if (!url || !listingUrl) return '';
  if (new URL(listingUrl).origin === new URL(url).origin) return listingUrl;
  throw new ModelError('permanent', "The stored Bedrock key is not for the address that lists Bedrock's models.", {
    remedy: "Type the model's id, or give the key in AWS_BEARER_TOKEN_BEDROCK.",
  });
}

function requireKey(endpoint: Endpoint): void {
  const { key, provider } = endpoint;
  if (key && /[^ -~]/.test(key)) throw garbledKey(endpoint);
  if (!key && needsKey(provider) && provider.api !== 'bedrock') throw missingKey(endpoint);
}

function remember<Value>(known: Map<string, Value>, id: string, make: () => Value): Value {
  const value = known.get(id) ?? make();
  known.set(id, value);
  return value;
}
