import type { Sampling } from '../../shared/fighter';
import type { SentSettings, Usage } from '../../shared/match';
import type { Price } from '../../shared/models';
import type { Model, ModelChunk, ModelError, ModelRequest, ModelResult } from '../match/model';
import type { Adapter, CallResult } from './adapters/adapter';
import { Failure } from './faults';
import { costOf } from './prices';
import { fitToModel, lessonOf, type Quirk } from './quirks';
import type { Secrets } from './secrets';

export interface HostedModelParts {
  adapter: Adapter;
  sampling: Sampling;
  price: Price | null;
  /** Shared by every match of this model, so that each quirk is learned once. */
  quirks: Set<Quirk>;
  /** Some gateways send their errors as the reply. */
  secrets: Secrets;
  onAnswer(): void;
  explain(error: unknown): ModelError;
}

/** A model behind any provider's API. */
export class HostedModel implements Model {
  sent: SentSettings = {};

  constructor(private readonly parts: HostedModelParts) {}

  async stream(request: ModelRequest, onChunk: (chunk: ModelChunk) => void): Promise<ModelResult> {
    const { quirks, sampling, secrets } = this.parts;
    const hadRoomToReason = sampling.reasoning !== 'none' || quirks.has('least-is-low') || quirks.has('always-reasons');
    const heard = { reply: '', reasoning: '' };
    const unshown = { reply: '', reasoning: '' };
    const { usage, stop, hiddenReasoning } = await this.negotiate(request, ({ kind, text }) => {
      heard[kind] += text;
      const { shown, held } = secrets.redactSoFar(unshown[kind] + text);
      unshown[kind] = held;
      if (shown) onChunk({ kind, text: shown });
    });
    for (const kind of ['reasoning', 'reply'] as const) if (unshown[kind]) onChunk({ kind, text: unshown[kind] });
    if (hadRoomToReason) return { usage, stop };

    const neverAnswered = stop === 'length' && heard.reply.trim() === '';
    if (neverAnswered || hiddenReasoning || heard.reasoning.trim() || thinksInline(heard.reply)) {
      quirks.add('always-reasons');
    }
    if (!neverAnswered) return { usage, stop };
    // Our cap cut its thinking short, which is not the model's fault.
    const second = await this.stream(request, onChunk);
    return { stop: second.stop, usage: usage && second.usage && addUsage(usage, second.usage) };
  }

  costUsd(usage: Usage): number | null {
    return costOf(this.parts.price, usage);
  }

  close(): void {}

  /** Sends the request again, without a setting, for as long as the server names one that it refuses. */
  private async negotiate(request: ModelRequest, onChunk: (chunk: ModelChunk) => void): Promise<CallResult> {
    const { adapter, sampling, quirks: learned } = this.parts;
    const supposed = new Set(learned);
    let accepted = false;
    for (;;) {
      const fitted = fitToModel(request, sampling, supposed);
      const onSent = (settings: SentSettings): void => {
        accepted = true;
        this.sent = { ...settings, systemPrompt: fitted.system !== undefined };
        for (const quirk of supposed) learned.add(quirk);
        this.parts.onAnswer();
      };
      try {
        return await adapter({ ...fitted, picture: request.picture, signal: request.signal, onSent, onChunk });
      } catch (error) {
        request.signal.throwIfAborted();
        const lesson = error instanceof Failure && !accepted && lessonOf(error, supposed, sampling);
        if (!lesson) throw this.parts.explain(error);
        supposed.add(lesson);
      }
    }
  }
}

/** A model that has been told not to think may still write an empty pair of tags. */
function thinksInline(reply: string): boolean {
  return /<\/?think/i.test(reply.replace(/<think>\s*<\/think>/i, ''));
}

function addUsage(a: Usage, b: Usage): Usage {
  const sum = (count: keyof Usage): number => (a[count] ?? 0) + (b[count] ?? 0);
  return {
    inputTokens: sum('inputTokens'),
    outputTokens: sum('outputTokens'),
    cachedTokens: sum('cachedTokens'),
    cacheWriteTokens: sum('cacheWriteTokens'),
  };
}
