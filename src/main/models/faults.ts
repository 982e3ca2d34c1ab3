import { ModelError, type ModelFault } from '../match/model';
import type { Endpoint } from './endpoint';
import type { Secrets } from './secrets';

const LONGEST_QUOTE = 400;
const LONGEST_BODY = 20_000;

/** Far above any reply or listing. An answer with no end and no line break would otherwise fill memory. */
export const MOST_ANSWER_MEGABYTES = 64;

const KEY_REFUSED = /API_KEY_INVALID|invalid api key|api key not valid/i;
const QUOTA_SPENT = /insufficient_quota|credit balance|spend(ing)? limit|usage limits/i;
const NEEDS_USE_CASE = /use case details/i;
/** Gemini words a minute's limit like a day's, so only the quota's id tells them apart. */
const DAILY_LIMIT = /per[ _-]?day/i;
const UNKNOWN_MODEL = /model.{0,100}(not found|does not exist|is invalid)|(invalid|unknown|not a valid) model/i;
const NEEDS_PROFILE = /on-demand throughput/i;
const NO_PICTURES = /image|vision|multimodal|content.{0,30}must be a string/i;
const UNREACHABLE =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|EPROTO)$|CERT|^ERR_(TLS|SSL)|^UNABLE_TO|^UND_ERR_(CONNECT|PRX|ABORTED)/;
const UNTRUSTED = /SELF_SIGNED|^UNABLE_TO/;
const NETWORK_FAULTS: Readonly<Record<string, string>> = {
  ECONNRESET: 'the connection was dropped',
  UND_ERR_SOCKET: 'the connection was dropped',
  UND_ERR_RES_EXCEEDED_MAX_SIZE: `its answer passed ${MOST_ANSWER_MEGABYTES} MB`,
};

export const USE_TEXT_VIEW = 'A model that cannot see needs the text view: drop `:vision`.';

export interface FailureDetails {
  status?: number;
  headers?: Readonly<Record<string, string>>;
  body?: string;
  /** Node's code for a network error. */
  code?: string;
}

/** What went wrong, in the same shape from every SDK. Its text may hold a key. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly details: FailureDetails = {},
  ) {
    super(message);
  }

  /** From an error that no server sent: a dropped connection, or a stream that cannot be read. */
  static of(error: unknown): Failure {
    if (error instanceof Failure) return error;
    if (!(error instanceof Error)) return new Failure(String(error));
    const code = 'code' in error ? String(error.code) : undefined;
    if (!code && error.cause) return Failure.of(error.cause);
    return new Failure(NETWORK_FAULTS[code ?? ''] ?? (error.message || `${code}`), { code });
  }

  static unfinished(): Failure {
    return new Failure('the reply ended before its last event');
  }

  static notAnApi(): Failure {
    return new Failure('what it sent is not from an API for models', { status: 404 });
  }

  /** All that the server said. */
  get text(): string {
    return `${this.message} ${this.details.body ?? ''}`.slice(0, LONGEST_BODY);
  }

  get isBadRequest(): boolean {
    const { status } = this.details;
    // llama.cpp answers 500 to what the model or its chat template cannot take.
    return status === 400 || status === 422 || (status === 500 && /not supported|must alternate/i.test(this.message));
  }
}

/** Says whether a failure is worth another try, and what the user can do about it. */
export class FaultReader {
  private readonly reached = new Set<string>();

  constructor(private readonly secrets: Secrets) {}

  /** A server that has answered may come back after an outage. One that never has is probably not there. */
  noteAnswer(endpoint: Endpoint): void {
    this.reached.add(endpoint.keyId);
  }

  explain(error: unknown, endpoint: Endpoint, mayReturn = this.reached.has(endpoint.keyId)): ModelError {
    if (error instanceof ModelError) return error;
    const failure = Failure.of(error);
    const { status, code = '' } = failure.details;
    const said = this.secrets
      .redact(failure.message + upstreamCause(failure))
      .replace(/\s+/g, ' ')
      .trim()
      .slice(0, LONGEST_QUOTE);
    const quote = said.replace(/[.!?]?$/, '.');

    if (UNREACHABLE.test(code)) {
      const fault = mayReturn ? 'transient' : 'permanent';
      return new ModelError(fault, `Cannot reach ${endpoint.name}: ${quote}`, { remedy: reachRemedy(endpoint, code) });
    }
    const [fault, remedy] = judge(failure, endpoint);
    const message = `${endpoint.name} ${status ? `answered ${status}` : 'failed'}: ${quote}`;
    return new ModelError(fault, message, { remedy, retryAfterMs: retryAfterMs(failure) });
  }
}

export function missingKey(endpoint: Endpoint): ModelError {
  return new ModelError('permanent', `There is no key for ${endpoint.name}.`, {
    remedy: keyRemedy(endpoint),
  });
}

export function notAStream(): ModelError {
  const remedy = 'Use a server that honours `"stream": true`, since moves are played as they arrive.';
  return new ModelError('permanent', "The server's answer was not a stream.", { remedy });
}

/** No header could carry it, and the error from trying would quote it. */
export function garbledKey(endpoint: Endpoint): ModelError {
  const message = `The key for ${endpoint.name} holds a character that no key has.`;
  return new ModelError('permanent', message, { remedy: keyRemedy(endpoint) });
}

function judge(failure: Failure, endpoint: Endpoint): [ModelFault, string?] {
  const { status } = failure.details;
  const { text } = failure;
  if (NEEDS_USE_CASE.test(text)) {
    return [
      'permanent',
      "Open the model in the Bedrock console's catalogue, submit Anthropic's use case form, and wait 15 minutes.",
    ];
  }
  if (DAILY_LIMIT.test(text)) return ['permanent', dailyRemedy(endpoint)];
  if (status === 402 || QUOTA_SPENT.test(text)) {
    return ['permanent', `The account's quota or credit is used up. Check its billing page at ${endpoint.name}.`];
  }
  if (!status || (status >= 500 && !failure.isBadRequest) || [408, 409, 424].includes(status)) return ['transient'];
  if (status === 429) return ['throttled', 'Run fewer matches at once, or ask the provider for a higher limit.'];
  if (status < 400) return ['permanent', 'That is a redirect, and keys are never forwarded. Use the final address.'];
  if (status === 401 || status === 403 || KEY_REFUSED.test(text)) return ['permanent', keyRemedy(endpoint)];
  if (NEEDS_PROFILE.test(text)) return ['permanent', "Use the model's inference profile, such as us.MODEL."];
  if (status === 404 || UNKNOWN_MODEL.test(text)) return ['permanent', modelRemedy(endpoint)];
  if (NO_PICTURES.test(failure.message + upstreamCause(failure))) return ['permanent', USE_TEXT_VIEW];
  return ['permanent', "Check the fighter's model, temperature, token cap and reasoning."];
}

function keyRemedy({ provider, keyFrom }: Endpoint): string {
  if (keyFrom === 'app') return 'Check the key in Settings, and that it may use this model.';
  if (keyFrom === 'variable') return `Check the key in ${provider.keyVariables[0]}, and that it may use this model.`;
  if (provider.id === 'custom') return 'Set CUSTOM_API_KEY, or in the app, add the server under Models with its key.';
  return provider.api === 'bedrock'
    ? 'Check the AWS credentials, and that they may use this model in this region.'
    : `Set ${provider.keyVariables[0]}, or when you use the app, enter a key in Settings.`;
}

function modelRemedy({ provider }: Endpoint): string {
  if (provider.id === 'ollama') return 'Fetch the model with `ollama pull`, or pick one that `ringside models` lists.';
  if (provider.id === 'custom') return 'Check the model id, and the URL, which usually ends in /v1.';
  return `Check the model id${provider.api === 'bedrock' ? ' and the region' : ''}. \`ringside models\` lists them.`;
}

function dailyRemedy({ provider, name }: Endpoint): string {
  return provider.api === 'bedrock'
    ? "The model's daily quota is used up, or is zero, as on new accounts. Raise it in AWS Service Quotas, or try another model or region."
    : `The day's quota is used up. Wait until tomorrow, or raise the account's limits at ${name}.`;
}

/** OpenRouter says only "Provider returned error", and gives the provider's own words as text, or as JSON in text. */
function upstreamCause({ details: { body = '' } }: Failure): string {
  try {
    const { raw } = JSON.parse(body).error.metadata;
    return raw ? `: ${typeof raw === 'string' ? raw : JSON.stringify(raw)}` : '';
  } catch {
    return '';
  }
}

function reachRemedy({ provider, name }: Endpoint, code: string): string {
  if (UNTRUSTED.test(code)) {
    return "If a proxy inspects TLS here, add its certificate to the system's. On Node 20, name its file in NODE_EXTRA_CA_CERTS.";
  }
  if (provider.selfHosted) return `Start ${name}'s server, or set ${provider.urlVariable} to its address.`;
  return provider.id === 'custom'
    ? 'Start the server, or correct the URL.'
    : 'Check the network connection, and HTTPS_PROXY if you need a proxy.';
}

function retryAfterMs({ details: { headers = {} }, text }: Failure): number | null {
  const header = headers['retry-after'] ?? '';
  // OpenRouter gives the time at which the limit ends, and Together the seconds until then.
  const reset = Number(headers['x-ratelimit-reset']);
  const candidates = [
    Number.parseFloat(headers['retry-after-ms'] ?? ''),
    Number.parseFloat(header) * 1000,
    Math.max(0, Date.parse(header) - Date.now()),
    Number(/"retryDelay":\s*"([\d.]+)s"/.exec(text)?.[1]) * 1000,
    reset > 1e12 ? Math.max(0, reset - Date.now()) : reset <= 3600 ? reset * 1000 : Number.NaN,
  ];
  return candidates.find((delay) => delay >= 0) ?? null;
}
