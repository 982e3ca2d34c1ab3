import type { Sampling } from '../../../shared/fighter';
import type { RenderedPrompt } from '../../../shared/match';
import type { ModelChunk, ModelResult } from '../../match/model';

export interface LocalRequest extends RenderedPrompt {
  temperature: number;
  maxTokens: number;
  reasoning: Sampling['reasoning'];
  /** GBNF. */
  grammar: string | null;
}

/** What the model's process offers. The caller numbers each fighter and request, so that it can end one early. */
export interface LlamaApi {
  open(fighter: number, path: string, gpu: boolean): Promise<void>;
  release(fighter: number): Promise<void>;
  ask(id: number, fighter: number, request: LocalRequest): Promise<ModelResult>;
  abort(id: number): void;
}

/** What the model's process tells Ringside. */
export interface LlamaEvents {
  chunk(id: number, chunk: ModelChunk): void;
  log(message: string): void;
}
