import type { ReplyStop, Spend } from '../../shared/match';
import { estimateTokens, NO_SPEND } from '../../shared/spend';
import type { Charge } from '../match/budget';
import { type ModelChunk, ModelError } from '../match/model';
import type { Time } from '../match/time';
import type { Question, StreamEnd } from './agent';
import type { ParsedReply, ReplyParser } from './reply/parser';
import { onlyRemarksSoFar } from './reply/remarks';

/** A server that ignores the token cap is cut off at these. */
const MAX_CHARACTERS = 100_000;
const MAX_CHARACTERS_AFTER_LIST = 2000;
const MAX_SILENCE_LIMITS_IN_ALL = 8;
/** After a whole list, little more than the usage is still to come. */
const MAX_SILENCE_AFTER_LIST_MS = 10_000;

export class Timeout extends ModelError {
  constructor(message: string) {
    super('transient', message, { remedy: 'Check the server, or allow more time in Settings.' });
  }
}

export interface RequestOptions {
  /** Left out when the reply is not a list of moves. */
  parser?: ReplyParser;
  silenceLimitMs: number;
  /** Called after each chunk has been parsed. */
  onChunk?(chunk: ModelChunk): void;
  /** Called exactly once, when nothing more will be read for moves. */
  onReply?(reply: Reply): void;
  /** Called exactly once, when the stream has closed: just before `onReply`, or long after it. */
  onClose?(closing: Closing): void;
}

export interface Reply extends ParsedReply {
  reply: string;
  reasoning: string;
  fault: Error | null;
  interrupted: boolean;
  firstTokenMs: number | null;
  firstMoveMs: number | null;
  totalMs: number;
}

export interface Closing extends Spend {
  stop: ReplyStop;
}

export interface RequestTimes {
  /** Measures latency, which a pause does not shorten. */
  time: Time;
  /** Keeps deadlines, and stands still while the user has paused. */
  playTime: Time;
}

type Ending = StreamEnd | Error | 'cut' | 'interrupted';

/**
 * One request and its reply, with the deadlines and limits that no provider can be trusted to keep.
 * The game may be done with a reply before its stream ends. The rest is still read, since the usage comes last.
 */
export class AgentRequest {
  readonly startedAt: number;
  firstTokenMs: number | null = null;
  firstMoveMs: number | null = null;
  private readonly text = { reply: '', reasoning: '' };
  private readonly connection = new AbortController();
  private readonly most: Charge;
  private readonly deadline: number;
  private characterLimit = MAX_CHARACTERS;
  private lastHeardAt: number;
  private longestPastSilenceMs = 0;
  private stopWatching = (): void => {};
  private delivered: Reply | null = null;
  private closed = false;
  /** Where the first line after the moves starts, once they are known. */
  private afterMovesAt: number | null = null;

  constructor(
    private readonly question: Question,
    private readonly times: RequestTimes,
    private readonly options: RequestOptions,
  ) {
    this.most = question.most();
    this.startedAt = times.time.now();
    this.lastHeardAt = times.playTime.now();
    this.deadline = this.lastHeardAt + options.silenceLimitMs * MAX_SILENCE_LIMITS_IN_ALL;
    this.watch();
    question
      .send(this.connection.signal, (chunk) => this.hear(chunk))
      .then(
        (end) => this.close(end),
        (error: unknown) => this.close(error instanceof Error ? error : new Error(String(error))),
      );
  }

  get elapsedMs(): number {
    return this.times.time.now() - this.startedAt;
  }

  get silentMs(): number {
    return this.times.playTime.now() - this.lastHeardAt;
  }

  get longestSilenceMs(): number {
    return Math.max(this.longestPastSilenceMs, this.silentMs);
  }

  /** The moves are all in, and what has followed them so far is, or may become, a `Note:` or `Say:` line. */
  get awaitsRemarks(): boolean {
    return this.afterMovesAt !== null && onlyRemarksSoFar(this.text.reply.slice(this.afterMovesAt));
  }

  /** Takes the reply as it stands for the whole of it. */
  accept(): void {
    this.leave('cut');
  }

  /** The reply is no longer wanted. */
  interrupt(): void {
    this.leave('interrupted');
  }

  hangUp(ending: Exclude<Ending, StreamEnd> = 'interrupted'): void {
    if (this.closed) return;
    this.connection.abort();
    this.close(ending);
  }

  private leave(ending: 'cut' | 'interrupted'): void {
    if (this.worthReading || (ending === 'cut' && this.awaitsRemarks)) this.deliver(ending);
    else this.hangUp(ending);
    if (!this.closed) this.watch();
  }

  /** A free model has no bill to wait for, and its next request would queue behind this one. */
  private get worthReading(): boolean {
    return this.most.costUsd !== 0;
  }

  private hear({ kind, text: wholeText }: ModelChunk): void {
    if (this.closed || wholeText === '') return;
    this.longestPastSilenceMs = this.longestSilenceMs;
    this.lastHeardAt = this.times.playTime.now();
    this.firstTokenMs ??= this.elapsedMs;
    const room = this.characterLimit - this.characters;
    const text = wholeText.slice(0, room);
    this.text[kind] += text;
    const { parser, onChunk } = this.options;
    if (kind === 'reply' && parser && !this.delivered) {
      parser.push(text);
      if (parser.moves.length > 0) this.firstMoveMs ??= this.elapsedMs;
      if (parser.finished && this.afterMovesAt === null) {
        this.afterMovesAt = this.text.reply.lastIndexOf('\n') + 1;
        this.characterLimit = Math.min(this.characterLimit, this.characters + MAX_CHARACTERS_AFTER_LIST);
        this.watch();
      }
    }
    if (!this.delivered?.interrupted) onChunk?.({ kind, text });
    if (text.length === room || (this.delivered && !this.worthReading && !this.awaitsRemarks)) this.hangUp('cut');
  }

  private get characters(): number {
    return this.text.reply.length + this.text.reasoning.length;
  }

  private watch(): void {
    this.stopWatching();
    const { playTime } = this.times;
    const afterList = this.afterMovesAt !== null || this.delivered?.interrupted === false;
    const limitMs = Math.min(this.options.silenceLimitMs, afterList ? MAX_SILENCE_AFTER_LIST_MS : Infinity);
    const check = (): void => {
      if (this.silentMs >= limitMs) {
        const symptom = this.firstTokenMs === null ? 'sent no first token within' : 'fell silent mid-reply for';
        this.hangUp(new Timeout(`The model ${symptom} ${Math.round(limitMs / 1000)} s.`));
      } else if (playTime.now() >= this.deadline) this.hangUp('cut');
      else this.watch();
    };
    this.stopWatching = playTime.after(Math.ceil(limitMs - this.silentMs), check);
  }

  private close(ending: Ending): void {
    if (this.closed) return;
    this.closed = true;
    this.stopWatching();
    const stop = this.delivered?.interrupted ? 'interrupted' : stopOf(ending);
    this.options.onClose?.({ ...this.spend(ending), stop });
    this.deliver(ending);
  }

  private deliver(ending: Ending): void {
    if (this.delivered) return;
    const { parser, onReply } = this.options;
    const stop = stopOf(ending);
    const broken = ending === 'interrupted' || ending instanceof Error;
    const { moves = [], rejected = [] } = parser ?? {};
    const parsed =
      parser && !broken ? parser.end(stop === 'length' || stop === 'cut') : { moves, rejected, refusal: false };
    if (parsed.moves.length > 0) this.firstMoveMs ??= this.elapsedMs;
    // Whatever happens to the stream after a complete list changes nothing.
    const whole = !broken || parser?.finished;
    this.delivered = {
      ...parsed,
      ...this.text,
      refusal: parsed.refusal || (stop === 'filtered' && parsed.moves.length === 0),
      fault: !whole && ending instanceof Error ? ending : null,
      interrupted: !whole && ending === 'interrupted',
      firstTokenMs: this.firstTokenMs,
      firstMoveMs: this.firstMoveMs,
      totalMs: this.elapsedMs,
    };
    onReply?.(this.delivered);
  }

  private spend(ending: Ending): Spend {
    if (ending instanceof Error) {
      const accepted = this.firstTokenMs !== null || (ending instanceof ModelError && ending.accepted);
      // A request that the provider turned away is not billed. One that we abandoned is.
      if (!accepted && !this.connection.signal.aborted) return NO_SPEND;
    } else if (typeof ending === 'object' && ending.spend) return ending.spend;
    // Thinking can be hidden, so the text sets no bound on a bill.
    if (this.most.costUsd !== 0) return { ...this.most, estimated: true };
    const { system, turn } = this.question.prompt;
    const outputTokens = estimateTokens(this.text.reply + this.text.reasoning);
    return { inputTokens: estimateTokens(system + turn), outputTokens, costUsd: 0, estimated: true };
  }
}

function stopOf(ending: Ending): ReplyStop {
  if (ending instanceof Error) return ending instanceof Timeout ? 'timeout' : 'error';
  return typeof ending === 'string' ? ending : ending.stop;
}
