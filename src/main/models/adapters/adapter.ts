import type { Sampling } from '../../../shared/fighter';
import type { SentSettings } from '../../../shared/match';
import type { Picture } from '../../match/game';
import type { ModelChunk, ModelResult } from '../../match/model';

/** Tokens allowed for thinking, on top of the fighter's cap. `none` is for a model that cannot stop. */
export const REASONING_TOKENS: Readonly<Record<Sampling['reasoning'], number>> = {
  none: 2048,
  low: 2048,
  medium: 8192,
  high: 16_384,
};

/** OpenAI refuses a lower one. */
export const SMALLEST_CAP = 16;

/** One request, already fitted to its model. What is undefined is left out. */
export interface Call {
  system: string | undefined;
  turn: string;
  picture: Picture | undefined;
  temperature: number | undefined;
  reasoning: Sampling['reasoning'] | undefined;
  /** Covers the reply and any reasoning. */
  maxTokens: number;
  /** False for a model that refuses any cap. */
  sendsCap: boolean;
  /** Marks the system prompt for caching, where that must be asked for. */
  cache: boolean;
  /** Whether a chat-completions request asks for usage, and how it names its cap. */
  streamOptions: boolean;
  capField: 'max_tokens' | 'max_completion_tokens';
  signal: AbortSignal;
  onSent(settings: SentSettings): void;
  onChunk(chunk: ModelChunk): void;
  /** A finished tool call, with its arguments as the model wrote them. */
  onToolCall(name: string, input: string): void;
}

export interface CallResult extends ModelResult {
  /** The model thought without showing it. */
  hiddenReasoning?: boolean;
}

/** Sends one call through an SDK. Rejects with a Failure where the server said what was wrong. */
export type Adapter = (call: Call) => Promise<CallResult>;

/** A request's fields as dotted names, such as `thinking.type`. */
export function flattenSettings(fields: object, prefix = ''): SentSettings {
  const settings: Record<string, string | number | boolean> = {};
  for (const [name, value] of Object.entries(fields)) {
    if (value === undefined || value === null || Array.isArray(value)) continue;
    if (typeof value === 'object') Object.assign(settings, flattenSettings(value, `${prefix}${name}.`));
    else settings[prefix + name] = value;
  }
  return settings;
}
