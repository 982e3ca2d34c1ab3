import type { Problem } from '../../../shared/errors';
import type { Sampling } from '../../../shared/fighter';
import type { RenderedPrompt } from '../../../shared/match';
import type { ModelChunk, ModelResult } from '../../match/model';

export interface Turn extends RenderedPrompt {
  temperature: number;
  maxTokens: number;
  reasoning: Sampling['reasoning'];
  /** GBNF. */
  grammar: string | null;
}

/** A call is answered by `done` or `failed`, with its number. A fighter has the number of the call that opened it. */
export type Call = { type: 'open'; path: string; gpu: boolean } | { type: 'ask'; fighter: number; turn: Turn };

export type ToWorker = (Call & { id: number }) | { type: 'abort'; id: number } | { type: 'close'; fighter: number };

export type FromWorker =
  | { type: 'chunk'; id: number; chunk: ModelChunk }
  | { type: 'done'; id: number; result: ModelResult }
  | { type: 'failed'; id: number; problem: Problem }
  | { type: 'log'; message: string };
