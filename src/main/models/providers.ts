import { UsageError } from '../../shared/errors';

export interface Provider {
  id: string;
  name: string;
  api: 'bedrock' | 'openai' | 'anthropic' | 'gemini' | 'chat';
  /** Empty when the region or the fighter gives it. */
  baseUrl: string;
  urlVariable?: string;
  /** The first that is set is used. */
  keyVariables: readonly [string, ...string[]];
  /** Where a user gets a key. */
  keyPage?: string;
  /** Runs on the user's own machine: it needs no key and charges nothing. */
  selfHosted?: true;
  /** Its id in @pydantic/genai-prices. */
  priceList?: string;
  /** Its list of models, relative to the base URL, where that is not `models`. */
  listing?: string;
  /** That list has prices, which are newer than the table's. */
  listsPrices?: true;
  /** Requests that it serves at once, where that is few. `ID_NUM_PARALLEL` overrides it. */
  slots?: number;
  maxTemperature?: number;
  /** Takes `reasoning: { enabled }` in place of `reasoning_effort: 'none'`. */
  reasoningSwitch?: true;
  /** Reports usage unasked, and refuses fields that it does not know. */
  noStreamOptions?: true;
}

type Row = Omit<Provider, 'id' | 'api' | 'keyVariables'> & Partial<Provider>;

/** A row is a chat-completions API with the variables `ID_API_KEY` and `ID_BASE_URL`, unless it says otherwise. */
const ROWS: Record<string, Row> = {
  bedrock: {
    name: 'Amazon Bedrock',
    api: 'bedrock',
    baseUrl: '',
    urlVariable: 'AWS_ENDPOINT_URL_BEDROCK_RUNTIME',
    keyVariables: ['AWS_BEARER_TOKEN_BEDROCK'],
    keyPage: 'https://console.aws.amazon.com/bedrock/home#/api-keys',
    priceList: 'aws',
    maxTemperature: 1,
  },
  openai: {
    name: 'OpenAI',
    api: 'openai',
    baseUrl: 'https://api.openai.com/v1',
    keyPage: 'https://platform.openai.com/api-keys',
    priceList: 'openai',
  },
  anthropic: {
    name: 'Anthropic',
    api: 'anthropic',
    baseUrl: 'https://api.anthropic.com/v1',
    keyPage: 'https://console.anthropic.com/settings/keys',
    priceList: 'anthropic',
    listing: 'models?limit=1000',
    maxTemperature: 1,
  },
  gemini: {
    name: 'Gemini',
    api: 'gemini',
    baseUrl: 'https://generativelanguage.googleapis.com/v1beta',
    keyVariables: ['GEMINI_API_KEY', 'GOOGLE_GENERATIVE_AI_API_KEY', 'GOOGLE_API_KEY'],
    keyPage: 'https://aistudio.google.com/apikey',
    priceList: 'google',
    listing: 'models?pageSize=1000',
  },
  mistral: {
    name: 'Mistral',
    baseUrl: 'https://api.mistral.ai/v1',
    keyPage: 'https://console.mistral.ai/api-keys',
    priceList: 'mistral',
    maxTemperature: 1.5,
    noStreamOptions: true,
  },
  groq: {
    name: 'Groq',
    baseUrl: 'https://api.groq.com/openai/v1',
    keyPage: 'https://console.groq.com/keys',
    priceList: 'groq',
  },
  cerebras: {
    name: 'Cerebras',
    baseUrl: 'https://api.cerebras.ai/v1',
    keyPage: 'https://cloud.cerebras.ai',
    priceList: 'cerebras',
  },
  together: {
    name: 'Together',
    baseUrl: 'https://api.together.ai/v1',
    keyPage: 'https://api.together.ai/settings/api-keys',
    priceList: 'together',
    listsPrices: true,
    reasoningSwitch: true,
  },
  fireworks: {
    name: 'Fireworks',
    baseUrl: 'https://api.fireworks.ai/inference/v1',
    keyPage: 'https://fireworks.ai/account/api-keys',
    priceList: 'fireworks',
    listing: '../../v1/accounts/fireworks/models?filter=supports_serverless%3Dtrue&pageSize=200',
  },
  openrouter: {
    name: 'OpenRouter',
    baseUrl: 'https://openrouter.ai/api/v1',
    keyPage: 'https://openrouter.ai/keys',
    priceList: 'openrouter',
    listsPrices: true,
    reasoningSwitch: true,
  },
  ollama: {
    name: 'Ollama',
    baseUrl: 'http://127.0.0.1:11434/v1',
    urlVariable: 'OLLAMA_HOST',
    selfHosted: true,
    slots: 1,
  },
  lmstudio: { name: 'LM Studio', baseUrl: 'http://127.0.0.1:1234/v1', selfHosted: true, slots: 4 },
  llamacpp: { name: 'llama.cpp', baseUrl: 'http://127.0.0.1:8080/v1', selfHosted: true, slots: 4 },
  custom: { name: 'Custom server', baseUrl: '', urlVariable: undefined },
};

export const PROVIDERS: readonly Provider[] = Object.entries(ROWS).map(([id, row]) => ({
  id,
  api: 'chat',
  urlVariable: `${id.toUpperCase()}_BASE_URL`,
  keyVariables: [`${id.toUpperCase()}_API_KEY`],
  ...row,
}));

export function providerOf(id: string): Provider {
  const provider = PROVIDERS.find((candidate) => candidate.id === id);
  if (provider) return provider;
  const names = [...PROVIDERS.map((known) => known.id), 'local', 'bot'].join(', ');
  throw new UsageError(`There is no provider named "${id}".`, `Choose from: ${names}.`);
}

export function needsKey(provider: Provider): boolean {
  return !provider.selfHosted && provider.id !== 'custom';
}
