import type { ChatHistoryItem, LlamaChat, LlamaGrammar } from 'node-llama-cpp';
import { RingsideError } from '../../../shared/errors';
import { randomSeed } from '../../../shared/random';
import type { ModelChunk, ModelResult } from '../../match/model';
import type { LocalRequest } from './protocol';

/** Of a reply's tokens, how many a reasoning model may spend on thought. */
const THINKING_SHARE: Readonly<Record<LocalRequest['reasoning'], number>> = {
  none: 0,
  low: 0.25,
  medium: 0.5,
  high: 0.75,
};
/** With less room than this, the library would cut the prompt without saying so. */
const SPARE_TOKENS = 8;

/** One fighter's place in a model's memory. It keeps the last prompt, so only what changed is evaluated again. */
export class Sequence {
  private lastTurn: Promise<unknown> = Promise.resolve();
  private readonly grammars = new Map<string, LlamaGrammar>();

  constructor(private readonly chat: LlamaChat) {}

  /** Turns run in order, since an aborted one still holds the sequence until its next token. */
  ask(turn: LocalRequest, signal: AbortSignal, onChunk: (chunk: ModelChunk) => void): Promise<ModelResult> {
    const result = this.lastTurn.then(() => this.generate(turn, signal, onChunk));
    this.lastTurn = result.catch(() => {});
    return result;
  }

  private async generate(
    turn: LocalRequest,
    signal: AbortSignal,
    onChunk: (chunk: ModelChunk) => void,
  ): Promise<ModelResult> {
    signal.throwIfAborted();
    const { chatWrapper, model, sequence } = this.chat;
    const chatHistory: ChatHistoryItem[] = [
      { type: 'system', text: turn.system },
      { type: 'user', text: turn.turn },
      { type: 'model', response: [] },
    ];
    const prompt = chatWrapper.generateContextState({ chatHistory }).contextText.tokenize(model.tokenizer);
    if (prompt.length + turn.maxTokens + SPARE_TOKENS > sequence.contextSize) {
      throw new RingsideError(
        `A prompt of ${prompt.length} tokens and a reply of ${turn.maxTokens} do not fit the in-app model's ${sequence.contextSize}.`,
        'Shorten the prompt or lower the token cap.',
      );
    }

    const before = sequence.tokenMeter.getState();
    const { metadata } = await this.chat.generateResponse(chatHistory, {
      signal,
      temperature: turn.temperature,
      maxTokens: turn.maxTokens,
      // The default seed is the current second, which two fighters would share.
      seed: randomSeed(),
      // The default penalty would talk a model out of repeating a move.
      repeatPenalty: false,
      grammar: turn.grammar === null ? undefined : await this.compile(turn.grammar),
      budgets: { thoughtTokens: Math.floor(turn.maxTokens * THINKING_SHARE[turn.reasoning]) },
      contextShift: { size: 1 },
      onResponseChunk({ type, text }) {
        if (text) onChunk({ kind: type === 'segment' ? 'reasoning' : 'reply', text });
      },
    });
    const { usedInputTokens, usedOutputTokens } = sequence.tokenMeter.diff(before);
    // The meter counts the prompt's last token as output, since it yields the first of the reply.
    const cachedTokens = Math.max(0, prompt.length - usedInputTokens - 1);
    return {
      usage: { inputTokens: prompt.length, outputTokens: usedOutputTokens, cachedTokens },
      stop: metadata.stopReason === 'maxTokens' ? 'length' : 'end',
    };
  }

  private async compile(source: string): Promise<LlamaGrammar> {
    const grammar = this.grammars.get(source) ?? (await this.chat.model.llama.createGrammar({ grammar: source }));
    this.grammars.set(source, grammar);
    return grammar;
  }
}
