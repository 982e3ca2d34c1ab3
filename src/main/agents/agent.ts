import type { RenderedPrompt, SentSettings, Situation, Spend } from '../../shared/match';
import type { Charge } from '../match/budget';
import type { ModelChunk, ModelResult } from '../match/model';

/** What turns a situation into a streamed reply. It keeps no deadline, retries nothing and reads no move. */
export interface Agent {
  /** The settings that its latest request really carried. */
  readonly sent: SentSettings | null;
  /** How long its first request may stay silent, where that is longer than usual. */
  readonly coldStartMs?: number;
  /** Asking it again wastes nothing, however often it gives no move. */
  readonly free?: boolean;
  /** Sends nothing yet. Throws when the fighter's prompt fails on this situation. */
  question(situation: Situation): Question;
  /** A question with nothing of the fight in it, which shows whether the agent can be reached at all. */
  plainQuestion(): Question;
}

/** One request, ready to be sent. */
export interface Question {
  readonly prompt: RenderedPrompt;
  /** The most that it could be billed, if it is sent now. */
  most(): Charge;
  /** One attempt. Rejects with a ModelError, unless the fault is Ringside's own or the signal has aborted. */
  send(signal: AbortSignal, onChunk: (chunk: ModelChunk) => void): Promise<StreamEnd>;
}

export interface StreamEnd {
  stop: ModelResult['stop'];
  /** Null when none was reported. */
  spend: Spend | null;
}
