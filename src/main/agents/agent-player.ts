import { PAUSED_BEAT_FRAMES } from '../../shared/clocks';
import { describeError } from '../../shared/errors';
import type { ClockMode, Decision, MatchEvent, MatchStatus, RenderedPrompt, Situation } from '../../shared/match';
import type { Move } from '../../shared/moves';
import type { Pad } from '../../shared/pad';
import { startsInReasoning } from '../../shared/reasoning';
import { median } from '../../shared/statistics';
import { type ModelChunk, ModelError } from '../match/model';
import type { Player, Seat } from '../match/player';
import type { Agent, Question } from './agent';
import type { Patience } from './patience';
import { Plan, type PlannedMove } from './plan';
import { Recovery } from './recovery';
import { ReplyParser } from './reply/parser';
import { remarksIn } from './reply/remarks';
import {
  type AgentRequest,
  type Closing,
  type Reply,
  type RequestOptions,
  type RequestTimes,
  Timeout,
} from './request';
import { describeRetry } from './retries';
import type { Sender } from './sender';
import { offeredIn } from './situation';
import { warmUp } from './warm-up';

const LATENCIES_REMEMBERED = 5;
/** The wait after an unusable reply doubles from the first of these to the second. */
const UNUSABLE_WAIT_FRAMES = { first: 15, longest: 480 };

/** What an agent's player needs from its match. */
export interface MatchServices extends RequestTimes {
  readonly clock: ClockMode;
  readonly scoresLatency: boolean;
  readonly sender: Sender;
  frame(): number;
  frameMs(): number;
  situation(): Situation;
  openDecision(state: Situation, prompt: RenderedPrompt): Decision;
  emit(event: MatchEvent): void;
  /** Stops the game until the result is called. */
  hold(status: MatchStatus): () => void;
  /** Ends the match, because this fighter cannot be asked. */
  fail(error: unknown): void;
}

interface Asking {
  request: AgentRequest;
  parser: ReplyParser;
  decision: Decision;
  /** The frame that its latency counts from. A retry inherits that of the request that failed. */
  originFrame: number;
  /** The parser's list that `decision.moves` has followed so far. */
  followed: readonly Move[];
}

/** Plays what an agent asks for, and decides when to ask it next. */
export class AgentPlayer implements Player {
  waitingFrames = 0;
  private readonly plan: Plan;
  private readonly recovery: Recovery;
  private asking: Asking | null = null;
  /** Set while a request waits for a retry or for room in the budget. */
  private waiting: AbortController | null = null;
  private latenciesMs: number[] = [];
  private expectedLatencyMs = 0;
  private unusableReplies = 0;
  private failsByItself = false;
  private startsInReasoning = false;
  private quietUntilFrame = 0;
  /** Counted from the round's first step, so it is the same for both sides. */
  private nextBeatFrame = 0;
  private held: { state: MatchStatus['state']; release(): void } | null = null;

  constructor(
    private readonly seat: Seat,
    private readonly agent: Agent,
    private readonly patience: Patience,
    private readonly match: MatchServices,
  ) {
    this.plan = new Plan(seat, (planned, started) => this.noteTaken(planned, started));
    const silenceLimitMs = (): number => patience.limitMs(match.clock);
    this.recovery = new Recovery({ ...match, agent, silenceLimitMs, opening: match.situation() });
  }

  async warmUp(signal: AbortSignal, onRetry: (detail: string) => void): Promise<void> {
    const { agent, patience, match } = this;
    const situation = match.situation();
    const { reply } = await warmUp({
      ...match,
      signal,
      patience,
      coldStartMs: agent.coldStartMs,
      question: agent.question(situation),
      newParser: () => this.parserFor(situation),
      onRetry: (fault, delayMs) => onRetry(describeRetry(fault, delayMs)),
    });
    this.startsInReasoning = startsInReasoning(reply);
  }

  /** Sends the next request if it is due. Called before each `poll`. */
  think(): void {
    if (this.asking) this.holdIfLate(this.asking);
    if (this.match.clock === 'paused') this.thinkOnBeat();
    else this.thinkAhead();
  }

  poll(): Pad {
    if (this.plan.empty && this.plan.free) this.waitingFrames += this.seat.game.framesPerStep;
    return this.plan.nextPad(this.match.frame());
  }

  endRound(): void {
    this.waiting?.abort();
    this.waiting = null;
    this.asking?.request.interrupt();
    this.plan.clear();
    this.quietUntilFrame = 0;
    this.nextBeatFrame = 0;
    this.resumeGame();
  }

  askAgain(cause: string): void {
    this.asking?.request.hangUp(new ModelError('transient', cause));
  }

  private thinkOnBeat(): void {
    const frame = this.match.frame();
    if (frame < this.nextBeatFrame) return;
    this.nextBeatFrame = frame + PAUSED_BEAT_FRAMES;
    this.plan.dropQueued();
    if (!this.waiting && !this.asking && frame >= this.quietUntilFrame) this.ask(frame);
  }

  private thinkAhead(): void {
    if (this.waiting || !this.due) return;
    if (this.asking?.parser.inAfterword) this.asking.request.accept();
    if (!this.asking && this.due) this.ask(this.match.frame());
  }

  private get due(): boolean {
    const { match, plan } = this;
    if (match.frame() < this.quietUntilFrame) return false;
    return plan.framesLeft * match.frameMs() <= this.expectedLatencyMs;
  }

  /** Bounds what a hang can cost. A reply that is only late gains nothing, since it is played on its true frame. */
  private holdIfLate({ request, parser }: Asking): void {
    if (!this.match.scoresLatency || this.failsByItself || request.silentMs <= this.patience.lateMs) return;
    if (parser.finished) request.accept();
    else this.holdGame({ state: 'waiting', side: this.seat.side, detail: 'A reply is unusually late.' });
  }

  private ask(originFrame: number): void {
    const { match } = this;
    const situation = match.situation();
    const question = this.questionFor(situation);
    if (!question) return;
    const parser = this.parserFor(situation);
    // The game stays held until a retry has succeeded.
    const retrying = this.held?.state === 'retrying';
    let asking: Asking;
    const options: RequestOptions = {
      parser,
      silenceLimitMs: this.patience.limitMs(match.clock),
      onChunk: (chunk) => this.hear(asking, chunk),
      onReply: (reply) => this.settle(asking, reply),
      onClose: (closing) => this.noteClosing(asking.decision, closing),
    };
    const onStart = (request: AgentRequest): void => {
      const decision = match.openDecision(situation, question.prompt);
      asking = { request, parser, decision, originFrame, followed: parser.moves };
      this.asking = asking;
      this.waiting = null;
      this.publish(decision);
      if (retrying) return;
      if (match.clock === 'paused') this.holdGame({ state: 'playing' });
      else this.resumeGame();
    };
    const request = retrying ? null : match.sender.trySend(question, options);
    if (request) {
      onStart(request);
      return;
    }
    if (!retrying) this.holdGame({ state: 'waiting', side: this.seat.side, detail: 'Waiting for room in the budget.' });
    this.wait((signal) => match.sender.send(question, options, signal, onStart));
  }

  /** A prompt that fails in mid-fight costs the fighter its turn. */
  private questionFor(situation: Situation): Question | null {
    try {
      return this.agent.question(situation);
    } catch (error) {
      const decision = this.match.openDecision(situation, { system: '', turn: '' });
      this.publish(Object.assign(decision, { fault: describeError(error), stop: 'error', totalMs: 0 }));
      this.loseTurn(UNUSABLE_WAIT_FRAMES.longest);
      this.resumeGame();
      return null;
    }
  }

  private parserFor(situation: Situation): ReplyParser {
    const moveSet = this.seat.game.characters[this.seat.side].moves;
    return new ReplyParser({ moveSet, offered: offeredIn(situation), startsInReasoning: this.startsInReasoning });
  }

  private hear(asking: Asking, { kind, text }: ModelChunk): void {
    const { request, parser, decision } = asking;
    decision[kind] += text;
    this.match.emit({ type: 'text', decision: decision.index, kind, text });
    if (asking !== this.asking) return;

    const news = decision.firstTokenMs === null || decision.rejected.length !== parser.rejected.length;
    decision.firstTokenMs = request.firstTokenMs;
    decision.firstMoveMs = request.firstMoveMs;
    decision.rejected = [...parser.rejected];
    if (this.queueNewMoves(asking) || news) this.publish(decision);
    // The paused clock loses nothing by waiting, and the next beat's prompt should have the note.
    const waitsForRemarks = this.match.clock === 'paused' && request.awaitsRemarks;
    if (this.held && parser.finished && !waitsForRemarks) request.accept();
    else if (this.held?.state === 'waiting') this.resumeGame();
  }

  private queueNewMoves(asking: Asking): boolean {
    const { request, decision } = asking;
    const { moves } = asking.parser;
    if (moves !== asking.followed) {
      // The parser has found that the moves so far were reasoning.
      this.plan.withdraw(decision);
      decision.moves = [];
      decision.played = 0;
      asking.followed = moves;
    }
    const fresh = moves.slice(decision.moves.length);
    const earliestFrame = this.trueFrame(asking);
    for (const move of fresh) this.plan.add({ move, decision, askedAt: request.startedAt, earliestFrame });
    if (fresh.length > 0) decision.moves = [...moves];
    return fresh.length > 0;
  }

  /** The frame that the game would have reached by now, had nothing held it. */
  private trueFrame({ request, originFrame }: Asking): number {
    return originFrame + (this.match.clock === 'live' ? Math.floor(request.elapsedMs / this.match.frameMs()) : 0);
  }

  private settle(asking: Asking, { fault, moves, rejected, ...reply }: Reply): void {
    const { decision, request } = asking;
    this.asking = null;
    this.queueNewMoves(asking);
    Object.assign(decision, reply, { moves: [...moves], rejected: [...rejected] });
    if (fault) {
      this.recover(asking, fault);
      return;
    }
    this.readRemarks(decision);
    this.publish(decision);
    if (!reply.interrupted) {
      this.quietUntilFrame = this.trueFrame(asking) - 1;
      this.patience.learn(request.longestSilenceMs);
      this.learnFrom(reply.firstMoveMs);
    }
    this.resumeGame();
  }

  private learnFrom(firstMoveMs: number | null): void {
    this.recovery.succeeded();
    this.failsByItself = false;
    if (firstMoveMs === null) {
      this.loseTurn(this.agent.free ? 1 : undefined);
      return;
    }
    this.unusableReplies = 0;
    this.latenciesMs = [...this.latenciesMs.slice(1 - LATENCIES_REMEMBERED), firstMoveMs];
    this.expectedLatencyMs = median(this.latenciesMs) ?? 0;
  }

  private loseTurn(frames = UNUSABLE_WAIT_FRAMES.first * 2 ** this.unusableReplies++): void {
    const from = Math.max(this.quietUntilFrame, this.match.frame());
    this.quietUntilFrame = from + Math.min(frames, UNUSABLE_WAIT_FRAMES.longest);
  }

  private recover(asking: Asking, fault: Error): void {
    const { decision, originFrame } = asking;
    const finding = fault instanceof ModelError ? this.recovery.after(fault) : null;
    decision.fault = finding?.own ? null : fault.message;
    this.publish(decision);
    if (!finding) {
      this.match.fail(fault);
      return;
    }
    this.plan.withdraw(decision);
    this.failsByItself = finding.own;
    if (finding.own) {
      this.quietUntilFrame = this.trueFrame(asking);
      // On the paused clock a silence takes no game time by itself.
      this.loseTurn(fault instanceof Timeout && this.match.clock === 'paused' ? Infinity : undefined);
    }
    const onRetry = (cause: ModelError, delayMs: number): void => {
      const detail = describeRetry(cause, delayMs);
      this.holdGame({ state: 'retrying', side: this.seat.side, detail, throttled: cause.fault === 'throttled' });
    };
    this.wait(async (signal) => {
      await finding.wait({ signal, onRetry });
      signal.throwIfAborted();
      this.waiting = null;
      if (finding.own) this.resumeGame();
      else this.ask(originFrame);
    });
  }

  private wait(work: (signal: AbortSignal) => Promise<void>): void {
    this.waiting = new AbortController();
    const { signal } = this.waiting;
    work(signal).catch((error: unknown) => signal.aborted || this.match.fail(error));
  }

  private noteClosing(decision: Decision, closing: Closing): void {
    Object.assign(decision, closing);
    if (decision.totalMs === null) return;
    this.readRemarks(decision);
    this.publish(decision);
  }

  /** The last line counts only if the model finished it. */
  private readRemarks(decision: Decision): void {
    const { reply, stop } = decision;
    Object.assign(decision, remarksIn(stop === 'end' ? reply : reply.slice(0, reply.lastIndexOf('\n') + 1)));
  }

  private noteTaken({ decision, askedAt }: PlannedMove, started: boolean): void {
    decision.played++;
    if (started) decision.firstInputMs ??= this.match.time.now() - askedAt;
    this.publish(decision);
  }

  private holdGame(status: MatchStatus): void {
    const previous = this.held;
    this.held = { state: status.state, release: this.match.hold(status) };
    previous?.release();
  }

  private resumeGame(): void {
    this.held?.release();
    this.held = null;
  }

  private publish(decision: Decision): void {
    this.match.emit({ type: 'decision', decision: { ...decision } });
  }
}
