import type { Sampling } from '../../shared/fighter';
import type { SentSettings, Usage } from '../../shared/match';
import type { Price } from '../../shared/models';
import { costOf } from '../../shared/spend';
import type { Model, ModelChunk, ModelError, ModelRequest, ModelResult, SizedRequest } from '../match/model';
import { type Adapter, type Call, type CallResult, REASONING_TOKENS, SMALLEST_CAP } from './adapters/adapter';
import { Failure } from './faults';
import { mostInputTokens } from './most-input';
import { capOf, fitToModel, hasRoomToReason, lessonOf, type Quirk } from './quirks';
import type { Secrets } from './secrets';

export interface HostedModelParts {
  modelId: string;
  adapter: Adapter;
  sampling: Sampling;
  price: Price | null;
  /** Shared by every match of this model, so that each quirk is learned once. */
  quirks: Set<Quirk>;
  /** Some gateways send their errors as the reply. */
  secrets: Secrets;
  onAnswer(): void;
  onClose?(): void;
  explain(error: unknown): ModelError;
}

/** A model behind any provider's API. */
export class HostedModel implements Model {
  sent: SentSettings = {};

  constructor(private readonly parts: HostedModelParts) {}

  async stream(request: ModelRequest, onChunk: (chunk: ModelChunk) => void): Promise<ModelResult> {
    const { quirks, secrets } = this.parts;
    const mayNeedRoom = this.mayNeedRoom;
    const heard = { reply: '', reasoning: '' };
    const unshown = { reply: '', reasoning: '' };
    const hear = ({ kind, text }: ModelChunk): void => {
      heard[kind] += text;
      const { shown, held } = secrets.redactSoFar(unshown[kind] + text);
      unshown[kind] = held;
      if (shown) onChunk({ kind, text: shown });
    };
    const { usage, stop, hiddenReasoning } = await this.negotiate(request, {
      onChunk: hear,
      onToolCall(name, input) {
        const lineBreak = heard.reply === '' || heard.reply.endsWith('\n') ? '' : '\n';
        hear({ kind: 'reply', text: `${lineBreak}${JSON.stringify({ name, arguments: argumentsOf(input) })}\n` });
      },
    });
    for (const kind of ['reasoning', 'reply'] as const) if (unshown[kind]) onChunk({ kind, text: unshown[kind] });

    const neverAnswered = stop === 'length' && heard.reply.trim() === '';
    if (neverAnswered || hiddenReasoning || heard.reasoning.trim() || thinksInline(heard.reply)) {
      quirks.add('always-reasons');
    }
    if (!neverAnswered) quirks.add('fits-its-cap');
    if (!neverAnswered || !mayNeedRoom || quirks.has('least-is-low')) return { usage, stop };
    // Our cap cut its thinking short, which is not the model's fault.
    const second = await this.stream(request, onChunk);
    return { stop: second.stop, usage: usage && second.usage && addUsage(usage, second.usage) };
  }

  mostUsage(request: SizedRequest): Usage {
    const { modelId, sampling, quirks, price } = this.parts;
    const cap = Math.max(capOf(sampling, quirks), SMALLEST_CAP);
    const inputTokens = mostInputTokens(request, modelId) * (this.mayNeedRoom ? 2 : 1);
    const cacheCostsMore = price && (price.cacheWrite ?? 0) > price.input;
    return {
      inputTokens,
      outputTokens: this.mayNeedRoom ? 2 * cap + REASONING_TOKENS.none : cap,
      cacheWriteTokens: cacheCostsMore ? inputTokens : 0,
    };
  }

  costUsd(usage: Usage): number | null {
    return costOf(this.parts.price, usage);
  }

  get priceAssumed(): boolean {
    return this.parts.price?.assumed ?? false;
  }

  close(): void {
    this.parts.onClose?.();
  }

  /** Until its first answer, a model may turn out to think unasked, and is then asked once more with room for that. */
  private get mayNeedRoom(): boolean {
    const { sampling, quirks } = this.parts;
    return !hasRoomToReason(sampling, quirks) && !quirks.has('fits-its-cap');
  }

  /** Sends the request again, without a setting, for as long as the server names one that it refuses. */
  private async negotiate(request: ModelRequest, listeners: Pick<Call, 'onChunk' | 'onToolCall'>): Promise<CallResult> {
    const { adapter, sampling, quirks: learned } = this.parts;
    const supposed = new Set(learned);
    const fixedCap = !this.mayNeedRoom && { maxTokens: capOf(sampling, learned) };
    let accepted = false;
    for (;;) {
      const fitted = { ...fitToModel(request, sampling, supposed), ...fixedCap };
      const onSent = (settings: SentSettings): void => {
        accepted = true;
        this.sent = { ...settings, systemPrompt: fitted.system !== undefined };
        for (const quirk of supposed) learned.add(quirk);
        this.parts.onAnswer();
      };
      try {
        return await adapter({ ...fitted, picture: request.picture, signal: request.signal, onSent, ...listeners });
      } catch (error) {
        request.signal.throwIfAborted();
        const lesson = error instanceof Failure && !accepted && lessonOf(error, supposed, sampling);
        if (!lesson) throw Object.assign(this.parts.explain(error), { accepted });
        supposed.add(lesson);
      }
    }
  }
}

/** A model that has been told not to think may still write an empty pair of tags. */
function thinksInline(reply: string): boolean {
  return /<\/?think/i.test(reply.replace(/<think>\s*<\/think>/i, ''));
}

/** Arguments that are not JSON are passed on as text. */
function argumentsOf(input: string): unknown {
  try {
    return JSON.parse(input || '{}');
  } catch {
    return input;
  }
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
