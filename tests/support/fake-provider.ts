// A loopback server that speaks every provider's real wire format, for the real SDKs to call.
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { devNull } from 'node:os';
import { needsKey, PROVIDERS } from '../../src/main/models/providers';
import { createBill, createMinuteLimit, createSlots } from './fake-provider/limits';
import { capabilitiesOf, listing } from './fake-provider/listings';
import { createLmStudio } from './fake-provider/lm-studio';
import { PROFILES, type Profile, streamReply } from './fake-provider/stream';
import { errorFormatOf, route } from './fake-provider/wires';

export { floorMs, PROFILES, type Profile } from './fake-provider/stream';

export const FAKE_KEY = 'fake-key-5f3a9c1e7b2d4086';
export const DEFAULT_REPLY = '- Move Closer\n- Fireball\n- Medium Kick\n- High Punch\n';
/** One move that does no harm, so that a match lasts and needs many requests. */
export const TIMID_REPLY = '- Move Away\n';

const HTTP_FAULTS = {
  unauthorized: { status: 401 },
  'unknown-model': { status: 404, message: 'The model does not exist.' },
  throttled: { status: 429, message: 'Too many requests.' },
  quota: { status: 429, message: 'You exceeded your current quota.', quota: true },
  'server-error': { status: 500, message: 'Something broke.' },
};

/**
 * After the first line, `cut` drops the connection, `unfinished` ends the response with no last event, `stall` goes
 * silent, `malformed` sends rubbish and `overloaded` sends an error event. `hang` never answers. `endless` never stops.
 * `hang-up` drops the connection before any answer.
 */
export type Fault =
  | keyof typeof HTTP_FAULTS
  | ('cut' | 'unfinished' | 'stall' | 'malformed' | 'overloaded' | 'hang' | 'endless' | 'hang-up')
  | { status: number; message?: string; retryAfterSeconds?: number; headers?: Record<string, string> };

export interface Script {
  text?: string;
  reasoning?: string;
  profile?: keyof typeof PROFILES | Profile;
  fault?: Fault;
  stop?: 'end' | 'length' | 'filtered';
  /** Thinking that is billed and never shown, before the reply. It counts against the request's cap. */
  thinking?: { tokens: number; ms?: number; keepAliveMs?: number };
  /** The text goes out as reasoning, and the reply is empty. */
  allInReasoning?: boolean;
  /** After the text, which is empty unless it is given. */
  toolCalls?: { name: string; arguments: object }[];
  /** Holds back the event that carries usage. */
  usageAfterMs?: number;
  /** Null reports none, and the bill still counts it. */
  usage?: { input?: number; output?: number; cached?: number } | null;
}

export interface FakeRequest {
  /** Counts from 0. */
  index: number;
  provider: string;
  model: string;
  system: string;
  turn: string;
  /** Base64. */
  picture?: string;
  maxTokens?: number;
  // biome-ignore lint/suspicious/noExplicitAny: each provider has its own JSON
  body: any;
  headers: IncomingHttpHeaders;
  /** By `performance.now()`. */
  receivedAt: number;
  /** Resolves when the response is over: true if it was sent whole. */
  closed: Promise<boolean>;
}

export type Reply = string | Script | ((request: FakeRequest) => string | Script | Promise<string | Script>);

export interface FakeOptions {
  reply?: Reply;
  /** Without it, a model whose id holds a profile's name, like `typical-3`, has that profile. Others are instant. */
  profile?: Script['profile'];
  /** What every provider lists. */
  models?: string[];
  /** False keeps `requests` empty, so that a long run stays small. */
  log?: boolean;
  /** Requests that are answered at once. The rest wait in silence. */
  slots?: number;
  /** For each model. The rest are refused, and asked to wait as that provider would ask. A test may shorten the minute. */
  perMinute?: { requests: number; minuteMs?: number };
}

const BY_URL = PROVIDERS.filter(({ api, urlVariable }) => urlVariable && api !== 'bedrock');

/** `spec`, `offlineEnv` and `env` for the fake at this URL. */
export function addressesOf(url: string) {
  /** Every provider's address is the fake's, and no key is set. */
  const offlineEnv: Record<string, string> = {
    ...Object.fromEntries(BY_URL.map(({ id, urlVariable }) => [urlVariable, `${url}/${id}/v1`])),
    FIREWORKS_BASE_URL: `${url}/fireworks/inference/v1`,
    OLLAMA_HOST: `${url}/ollama`,
    AWS_ENDPOINT_URL: `${url}/aws`,
    AWS_ENDPOINT_URL_BEDROCK: `${url}/bedrock`,
    AWS_ENDPOINT_URL_BEDROCK_RUNTIME: `${url}/bedrock`,
    AWS_CONFIG_FILE: devNull,
    AWS_SHARED_CREDENTIALS_FILE: devNull,
    AWS_EC2_METADATA_DISABLED: 'true',
  };
  /** The same, with a key for every provider. */
  const env: Record<string, string> = {
    ...offlineEnv,
    ...Object.fromEntries(BY_URL.filter(needsKey).map(({ keyVariables }) => [keyVariables[0], FAKE_KEY])),
    AWS_ACCESS_KEY_ID: 'AKIAFAKEFAKEFAKEFAKE',
    AWS_SECRET_ACCESS_KEY: FAKE_KEY,
    AWS_REGION: 'us-east-1',
  };
  /** `custom:` needs no variables. Any other provider needs `env`. */
  const spec = (model = 'model', provider = 'custom') =>
    provider === 'custom' ? `custom:${model}@${url}/v1` : `${provider}:${model}`;
  return { url, offlineEnv, env, spec };
}

export type FakeProvider = Awaited<ReturnType<typeof startFakeProvider>>;

export async function startFakeProvider(options: FakeOptions = {}) {
  const queuedFaults: Fault[] = [];
  const slots = createSlots(options.slots);
  const minuteLimit = createMinuteLimit(options.perMinute);

  function refuse(response, provider, headers, fault) {
    const given = headers.authorization ?? headers['x-api-key'] ?? headers['x-goog-api-key'];
    // Real servers quote the key that they refuse.
    const failure = { message: `Incorrect API key provided: ${given}`, ...(HTTP_FAULTS[fault] ?? fault) };
    const retryAfter = failure.retryAfterSeconds ? { 'retry-after': `${failure.retryAfterSeconds}` } : {};
    const answer = { status: failure.status, headers: retryAfter, ...errorFormatOf(provider)(failure) };
    sendJson(response, answer.status, answer.body, { ...answer.headers, ...answer.extraHeaders, ...failure.headers });
  }

  async function complete(incoming, response, provider, { wire, model }, text) {
    const receivedAt = performance.now();
    const body = JSON.parse(text);
    const closed = new Promise((resolve) => response.once('close', () => resolve(response.writableFinished)));
    const { headers } = incoming;
    const request = { index: fake.served++, provider, model, ...wire.read(body), body, headers, receivedAt, closed };
    if (options.log !== false) fake.requests.push(request);

    if (provider === 'lmstudio') fake.lmStudio.serve(request.model, response);
    const throttled = minuteLimit(provider, request.model);
    if (throttled) {
      fake.throttled++;
      return refuse(response, provider, headers, throttled);
    }
    const reply = typeof fake.reply === 'function' ? await fake.reply(request) : fake.reply;
    const script: Script = typeof reply === 'string' ? { text: reply } : reply;
    const fault = queuedFaults.shift() ?? script.fault;
    if (fault === 'hang-up') response.destroy();
    if (fault === 'hang' || response.destroyed) return;
    if (typeof fault === 'object' || (fault && fault in HTTP_FAULTS)) return refuse(response, provider, headers, fault);
    const named = Object.keys(PROFILES).find((name) => request.model.includes(name));
    const chosen = script.profile ?? options.profile ?? named ?? 'instant';
    const profile = typeof chosen === 'string' ? PROFILES[chosen] : chosen;
    const startedAt = options.slots ? await slots.take(closed) : receivedAt;
    if (response.destroyed) return;
    const said = script.text ?? (script.toolCalls ? '' : DEFAULT_REPLY);
    fake.bill.add(
      request.model,
      streamReply(response, wire, request, { ...script, text: said, profile, fault, startedAt }),
    );
  }

  function answer(incoming, response, text) {
    const { pathname: path, searchParams } = new URL(incoming.url, fake.url);
    const prefix = path.split('/')[1];
    const provider = prefix === 'v1' ? 'custom' : prefix;
    const streamed = incoming.method === 'POST' && route(path);
    if (streamed) return complete(incoming, response, provider, streamed, text);

    const body = text.startsWith('{') ? JSON.parse(text) : null;
    if (options.log !== false) fake.otherRequests.push({ provider, path, headers: incoming.headers, body });
    if (path.endsWith('/api/generate')) return sendJson(response, 200, { model: body.model, done_reason: 'load' });
    if (path.endsWith('/api/show')) return sendJson(response, 200, { capabilities: capabilitiesOf(body.model) });
    if (path.startsWith('/lmstudio/api/v1/models')) return sendJson(response, ...fake.lmStudio.answer(path, body));
    if (fake.listingFault) return refuse(response, provider, incoming.headers, fake.listingFault);
    const found = listing(provider, path, searchParams, fake.models);
    sendJson(response, found ? 200 : 404, found ?? { error: { message: 'Not found' } });
  }

  const server = createServer({ keepAliveTimeout: 60_000 }, (incoming, response) => {
    let text = '';
    incoming.setEncoding('utf8');
    incoming.on('data', (chunk) => {
      text += chunk;
    });
    incoming.on('end', () => answer(incoming, response, text));
  });
  server.on('connection', () => fake.connections++);
  await once(server.listen({ port: 0, host: '127.0.0.1', backlog: 2048 }), 'listening');

  const fake = {
    ...addressesOf(`http://127.0.0.1:${(server.address() as AddressInfo).port}`),
    /** Assign to `reply`, `models` or `listingFault` at any time. */
    reply: options.reply ?? (DEFAULT_REPLY as Reply),
    models: options.models ?? ['fast', 'typical', 'slow'],
    listingFault: null as Fault | null,
    /** Requests for a reply. */
    requests: [] as FakeRequest[],
    /** Listings and preloads. */
    otherRequests: [] as { provider: string; path: string; headers: IncomingHttpHeaders; body: unknown }[],
    /** The server's own count. A reply that has begun is billed in full, even if the client hangs up. */
    bill: createBill(),
    /** How full the queue has been, counting the requests that were being answered. */
    slots,
    /** Requests that `perMinute` refused. */
    throttled: 0,
    lmStudio: createLmStudio(),
    served: 0,
    connections: 0,
    /** Fails the next requests for a reply. */
    fail(fault: Fault, times = 1) {
      for (let count = 0; count < times; count++) queuedFaults.push(fault);
    },
    async close() {
      if (!server.listening) return;
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
  return fake;
}

function sendJson(response, status, body, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers });
  response.end(JSON.stringify(body));
}
