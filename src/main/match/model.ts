import { RingsideError } from '../../shared/errors';
import type { ModelSpec, Sampling } from '../../shared/fighter';
import type { RenderedPrompt, SentSettings, Usage } from '../../shared/match';
import type { Move } from '../../shared/moves';
import type { Picture } from './game';

export interface ModelRequest extends RenderedPrompt {
  picture?: Picture;
  /** The moves that a grammar may allow. */
  legalMoves?: readonly Move[];
  /** The reply is to be standing orders: for every trigger, or only those that change. */
  orders?: 'all' | 'changes';
  signal: AbortSignal;
}

/** Enough of a request to bound its bill. A picture counts whether or not it has been drawn yet. */
export type SizedRequest = RenderedPrompt & { picture?: unknown };

export interface ModelChunk {
  kind: 'reply' | 'reasoning';
  text: string;
}

export interface ModelResult {
  /** Null when the server reported none. */
  usage: Usage | null;
  /** `filtered` is the provider declining on the model's behalf, and counts as a refusal. */
  stop: 'end' | 'length' | 'filtered';
}

/** One fighter's line to a model, for one match. */
export interface Model {
  /** The settings that the latest request really carried. */
  readonly sent: SentSettings;
  /** How long its first request may stay silent, where that is longer than the usual limit. */
  readonly coldStartMs?: number;
  /** Its price is unknown, so a cautious one stands in. */
  readonly priceAssumed?: boolean;
  /**
   * One attempt, with no retry or deadline of its own. Resolves only if the stream reached its proper end.
   * Rejects with a ModelError, or with anything at all once the signal has aborted.
   */
  stream(request: ModelRequest, onChunk: (chunk: ModelChunk) => void): Promise<ModelResult>;
  /** The most that `stream` can be billed for this request, if it is called now. */
  mostUsage(request: SizedRequest): Usage;
  /** Null when the price is unknown. */
  costUsd(usage: Usage): number | null;
  close(): void;
}

/** Fighters with the same `id` share one provider's rate limit, or one local server. */
export interface ModelLane {
  id: string;
  name: string;
  /** The most fighters that it serves at once without making one queue. */
  slots: number;
  /** Only the server can tell its slots, so a series measures them. */
  guessed?: boolean;
  /** Keeps other processes off the user's own server while a use is `timed`. Throws if one is in the way. */
  take?(timed: boolean): () => void;
}

export interface ModelProvider {
  /** Throws a UsageError for an unknown provider, or for settings that it cannot honour. No I/O. */
  check(spec: ModelSpec, sampling: Sampling): void;
  /** Loads the SDK, and the weights of a model on this machine. Rejects with a ModelError. */
  open(spec: ModelSpec, sampling: Sampling, signal: AbortSignal): Promise<Model>;
  lane(spec: ModelSpec): ModelLane;
}

export type ModelFault = 'throttled' | 'transient' | 'permanent';

/** Its text holds no key. */
export class ModelError extends RingsideError {
  readonly fault: ModelFault;
  readonly retryAfterMs: number | null;
  /** The provider had taken the request on, so it may be billed. */
  accepted = false;

  constructor(fault: ModelFault, message: string, details: { remedy?: string; retryAfterMs?: number | null } = {}) {
    super(message, details.remedy);
    this.fault = fault;
    this.retryAfterMs = details.retryAfterMs ?? null;
  }
}
