import { describeError } from '../../shared/errors';
import type { RenderedPrompt, Spend, Usage } from '../../shared/match';
import type { Move, MoveSet } from '../../shared/moves';
import { estimateTokens, NO_SPEND, PICTURE_TOKENS } from '../../shared/spend';
import type { Picture } from '../match/game';
import { type Model, type ModelChunk, ModelError, type ModelResult } from '../match/model';
import type { Time } from '../match/time';
import { type ParsedReply, ReplyParser } from './reply/parser';

/** A server that ignores the token cap is cut off at these. */
const MAX_CHARACTERS = 100_000;
const MAX_CHARACTERS_AFTER_LIST = 2000;
const MAX_SILENCE_LIMITS_IN_ALL = 8;

export interface RequestParts {
  model: Model;
  time: Time;
  prompt: RenderedPrompt;
  picture?: Promise<Picture>;
  /** Left out when the reply is not a list of moves. */
  offered?: readonly Move[];
  /** The character's, which the offered ones are among. */
  moveSet?: MoveSet;
  silenceLimitMs: number;
  startsInReasoning?: boolean;
  /** Called after each chunk has been parsed. */
  onChunk?(chunk: ModelChunk): void;
  /** Called exactly once, and never from the constructor. */
  onEnd(result: RequestResult): void;
}

export interface RequestResult extends ParsedReply, Spend {
  reply: string;
  reasoning: string;
  fault: ModelError | null;
  interrupted: boolean;
  firstTokenMs: number | null;
  firstMoveMs: number | null;
  totalMs: number;
}

type Ending = ModelResult | ModelError | 'interrupted';

/** One request and its reply, with the deadlines and limits that no provider can be trusted to keep. */
export class AgentRequest {
  readonly parser: ReplyParser;
  readonly startedAt: number;
  firstTokenMs: number | null = null;
  firstMoveMs: number | null = null;
  private readonly text = { reply: '', reasoning: '' };
  private readonly connection = new AbortController();
  private characterLimit = MAX_CHARACTERS;
  private lastHeardAt: number;
  private stopWatching: () => void;
  private ended = false;

  constructor(private readonly request: RequestParts) {
    this.parser = new ReplyParser(request);
    this.startedAt = request.time.now();
    this.lastHeardAt = this.startedAt;
    this.stopWatching = request.time.after(request.silenceLimitMs, () => this.watch());
    this.send().then(
      (result) => this.end(result),
      (error: unknown) =>
        this.end(error instanceof ModelError ? error : new ModelError('permanent', describeError(error))),
    );
  }

  get elapsedMs(): number {
    return this.request.time.now() - this.startedAt;
  }

  get silentMs(): number {
    return this.request.time.now() - this.lastHeardAt;
  }

  /** Takes the reply as it stands for the whole of it. */
  cut(): void {
    this.hangUp({ usage: null, stop: 'length' });
  }

  interrupt(): void {
    this.hangUp('interrupted');
  }

  fail(fault: ModelError): void {
    this.hangUp(fault);
  }

  private async send(): Promise<ModelResult> {
    const { model, prompt, offered, picture } = this.request;
    const request = {
      ...prompt,
      picture: picture && (await picture),
      legalMoves: offered,
      signal: this.connection.signal,
    };
    request.signal.throwIfAborted();
    return model.stream(request, (chunk) => this.hear(chunk));
  }

  private hear({ kind, text: wholeText }: ModelChunk): void {
    if (this.ended || wholeText === '') return;
    this.lastHeardAt = this.request.time.now();
    this.firstTokenMs ??= this.elapsedMs;
    const room = this.characterLimit - this.characters;
    const text = wholeText.slice(0, room);
    this.text[kind] += text;
    if (kind === 'reply' && this.request.offered) {
      this.parser.push(text);
      if (this.parser.moves.length > 0) this.firstMoveMs ??= this.elapsedMs;
      if (this.parser.finished)
        this.characterLimit = Math.min(this.characterLimit, this.characters + MAX_CHARACTERS_AFTER_LIST);
    }
    this.request.onChunk?.({ kind, text });
    if (text.length === room) this.cut();
  }

  private get characters(): number {
    return this.text.reply.length + this.text.reasoning.length;
  }

  private watch(): void {
    const { time, silenceLimitMs } = this.request;
    if (this.silentMs >= silenceLimitMs) {
      const symptom = this.firstTokenMs === null ? 'sent no first token within' : 'fell silent mid-reply for';
      const remedy = 'Check the server, or allow more time in Settings.';
      this.hangUp(new ModelError('permanent', `The model ${symptom} ${silenceLimitMs / 1000} s.`, { remedy }));
    } else if (this.elapsedMs >= silenceLimitMs * MAX_SILENCE_LIMITS_IN_ALL) {
      this.cut();
    } else {
      this.stopWatching = time.after(silenceLimitMs - this.silentMs, () => this.watch());
    }
  }

  private hangUp(ending: Ending): void {
    if (this.ended) return;
    this.connection.abort();
    this.end(ending);
  }

  private end(ending: Ending): void {
    if (this.ended) return;
    this.ended = true;
    this.stopWatching();

    const result = ending === 'interrupted' || ending instanceof ModelError ? null : ending;
    // Whatever happens to the stream after a complete list changes nothing.
    const whole = result !== null || this.parser.finished;
    const { moves, rejected } = this.parser;
    const parsed = result ? this.parser.end(result.stop === 'length') : { moves, rejected, refusal: false };
    if (parsed.moves.length > 0) this.firstMoveMs ??= this.elapsedMs;
    this.request.onEnd({
      ...parsed,
      ...this.text,
      ...this.spend(result?.usage ?? null, ending instanceof ModelError),
      refusal: parsed.refusal || (result?.stop === 'filtered' && parsed.moves.length === 0),
      fault: !whole && ending instanceof ModelError ? ending : null,
      interrupted: !whole && ending === 'interrupted',
      firstTokenMs: this.firstTokenMs,
      firstMoveMs: this.firstMoveMs,
      totalMs: this.elapsedMs,
    });
  }

  private spend(reported: Usage | null, failed: boolean): Spend {
    // A request that the provider turned away is not billed. One that we abandoned is.
    if (failed && this.firstTokenMs === null && !this.connection.signal.aborted) return NO_SPEND;
    const { model, prompt, picture } = this.request;
    const usage = reported ?? {
      inputTokens: estimateTokens(prompt.system + prompt.turn) + (picture ? PICTURE_TOKENS : 0),
      outputTokens: estimateTokens(this.text.reply + this.text.reasoning),
    };
    const { inputTokens, outputTokens } = usage;
    return { inputTokens, outputTokens, costUsd: model.costUsd(usage), estimated: reported === null };
  }
}

/** Runs one turn to its end. The signal interrupts it. */
export function sendRequest(request: Omit<RequestParts, 'onEnd'>, signal: AbortSignal): Promise<RequestResult> {
  return new Promise((resolve) => {
    signal.throwIfAborted();
    const interrupt = (): void => turn.interrupt();
    const turn: AgentRequest = new AgentRequest({
      ...request,
      onEnd(result) {
        signal.removeEventListener('abort', interrupt);
        resolve(result);
      },
    });
    signal.addEventListener('abort', interrupt);
  });
}
