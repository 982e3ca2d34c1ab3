import { describeError } from '../../shared/errors';
import type {
  ClockMode,
  Decision,
  MatchEvent,
  MatchStatus,
  RenderedPrompt,
  Situation,
  Spend,
} from '../../shared/match';
import type { Move } from '../../shared/moves';
import type { Pad } from '../../shared/pad';
import { median } from '../../shared/statistics';
import { type ModelChunk, ModelError } from '../match/model';
import type { Player, Seat } from '../match/player';
import type { Time } from '../match/time';
import type { ModelAgent, WarmUp } from './model-agent';
import { Plan, type PlannedMove } from './plan';
import { AgentRequest, type RequestResult } from './request';
import { Retries } from './retries';

const LATENCIES_REMEMBERED = 5;
/** The wait after an unusable reply doubles from the first of these to the second. */
const UNUSABLE_WAIT_FRAMES = { first: 15, longest: 480 };
/** A request that has been quiet for this long may be hanging, and so cannot be written off as slow. */
const SUSPICIOUS_SILENCE_MS = 1000;
/** A fault that takes this long to show has left the fighter defenceless for longer than a pause can mend. */
const HARMFUL_SILENCE_MS = 2000;

/** What a model's player needs from its match. */
export interface MatchServices {
  readonly mode: ClockMode;
  readonly time: Time;
  frame(): number;
  frameMs(): number;
  situation(): Situation;
  openDecision(state: Situation, prompt: RenderedPrompt): Decision;
  emit(event: MatchEvent): void;
  /** Stops the game until the result is called. */
  hold(status: MatchStatus): () => void;
  /** Voids the match when it gives false. */
  maySpend(): boolean;
  charge(spend: Spend): void;
  voidMatch(reason: string): void;
}

interface Request {
  turn: AgentRequest;
  decision: Decision;
  /** The frame that its latency counts from. A retry inherits that of the request that failed. */
  originFrame: number;
  /** The parser's list that `decision.moves` has followed so far. */
  followed: readonly Move[];
}

/** Plays what a model asks for, and decides when to ask it next. */
export class AgentPlayer implements Player {
  waitingFrames = 0;
  private readonly plan: Plan;
  private readonly retries: Retries;
  private request: Request | null = null;
  private latenciesMs: number[] = [];
  private expectedLatencyMs = 0;
  private unusableReplies = 0;
  private quietUntilFrame = 0;
  private roundOver = false;
  private releaseGame: (() => void) | null = null;
  private cancelRetry: (() => void) | null = null;

  constructor(
    private readonly seat: Seat,
    readonly line: ModelAgent,
    private readonly match: MatchServices,
  ) {
    this.plan = new Plan(seat, (planned, started) => this.noteTaken(planned, started));
    this.retries = new Retries(match.time);
  }

  async warmUp(signal: AbortSignal, onRetry: WarmUp['onRetry']): Promise<void> {
    const { situation, maySpend, charge } = this.match;
    await this.line.warmUp({ situation: situation(), signal, maySpend, onAttempt: charge, onRetry });
  }

  /** Sends the next request if it is due. Called before each `poll`. */
  think(): void {
    this.roundOver = false;
    if (this.cancelRetry || !this.due) return;
    if (this.request?.turn.parser.inAfterword) this.request.turn.cut();
    if (this.request) return;
    if (this.match.mode === 'paused') this.holdGame({ state: 'playing' });
    this.ask(this.match.frame());
  }

  poll(): Pad {
    if (this.plan.empty && this.plan.free) this.waitingFrames += this.seat.game.framesPerStep;
    return this.plan.nextPad(this.match.frame());
  }

  endRound(): void {
    this.roundOver = true;
    this.plan.clear();
    this.quietUntilFrame = 0;
    const turn = this.request?.turn;
    // A round lost to a hang must not count, so the game waits to learn whether this is one.
    if (turn && turn.silentMs >= SUSPICIOUS_SILENCE_MS && !turn.parser.finished) this.holdGame({ state: 'playing' });
    else this.stop();
  }

  stop(): void {
    this.roundOver = true;
    this.cancelRetry?.();
    this.cancelRetry = null;
    this.request?.turn.interrupt();
    this.resumeGame();
  }

  askAgain(cause: string): void {
    this.request?.turn.fail(new ModelError('transient', cause));
  }

  private get due(): boolean {
    const { match, plan } = this;
    if (match.frame() < this.quietUntilFrame) return false;
    if (match.mode === 'paused') return plan.empty && plan.free;
    return plan.framesLeft * match.frameMs() <= this.expectedLatencyMs;
  }

  private ask(originFrame: number): void {
    const { match } = this;
    if (!match.maySpend()) return;
    try {
      const situation = match.situation();
      const turnRequest = this.line.requestFor(situation);
      const decision = match.openDecision(situation, turnRequest.prompt);
      const turn = new AgentRequest({
        ...turnRequest,
        onChunk: (chunk) => this.hear(request, chunk),
        onEnd: (result) => this.settle(request, result),
      });
      const request: Request = { turn, decision, originFrame, followed: turn.parser.moves };
      this.request = request;
      this.publish(decision);
    } catch (error) {
      match.voidMatch(describeError(error));
    }
  }

  private hear(request: Request, { kind, text }: ModelChunk): void {
    const { turn, decision } = request;
    decision[kind] += text;
    this.match.emit({ type: 'text', decision: decision.index, kind, text });
    if (this.roundOver) {
      turn.interrupt();
      return;
    }

    const news = decision.firstTokenMs === null || decision.rejected.length !== turn.parser.rejected.length;
    decision.firstTokenMs = turn.firstTokenMs;
    decision.firstMoveMs = turn.firstMoveMs;
    decision.rejected = [...turn.parser.rejected];
    if (this.queueNewMoves(request) || news) this.publish(decision);
    // Otherwise the rest is left to arrive, which keeps the connection and brings the true token count.
    if (this.releaseGame && turn.parser.finished) turn.cut();
  }

  private queueNewMoves(request: Request): boolean {
    const { turn, decision, originFrame } = request;
    const { moves } = turn.parser;
    if (moves !== request.followed) {
      // The parser has found that the moves so far were reasoning.
      this.plan.withdraw(decision);
      decision.moves = [];
      decision.played = 0;
      request.followed = moves;
    }
    const fresh = moves.slice(decision.moves.length);
    if (fresh.length === 0) return false;
    const latencyFrames = this.match.mode === 'live' ? Math.floor(turn.elapsedMs / this.match.frameMs()) : 0;
    for (const move of fresh)
      this.plan.add({ move, decision, askedAt: turn.startedAt, earliestFrame: originFrame + latencyFrames });
    decision.moves = [...moves];
    return true;
  }

  private settle(request: Request, result: RequestResult): void {
    const { decision } = request;
    const { fault, moves, rejected, ...outcome } = result;
    this.request = null;
    if (!this.roundOver) this.queueNewMoves(request);
    Object.assign(decision, outcome, { moves: [...moves], rejected: [...rejected], fault: fault?.message ?? null });
    this.publish(decision);
    this.match.charge(result);

    if (fault) {
      this.recover(request, fault);
      return;
    }
    if (!result.interrupted) this.learnFrom(result);
    this.resumeGame();
  }

  private learnFrom({ firstMoveMs }: RequestResult): void {
    this.retries.succeeded();
    if (firstMoveMs !== null) {
      this.unusableReplies = 0;
      this.latenciesMs = [...this.latenciesMs.slice(1 - LATENCIES_REMEMBERED), firstMoveMs];
      this.expectedLatencyMs = median(this.latenciesMs) ?? 0;
    } else if (!this.roundOver) {
      const { first, longest } = UNUSABLE_WAIT_FRAMES;
      this.quietUntilFrame = this.match.frame() + Math.min(first * 2 ** this.unusableReplies++, longest);
    }
  }

  private recover({ turn, decision, originFrame }: Request, fault: ModelError): void {
    const { match, seat } = this;
    const delay = this.retries.after(fault);
    if (delay instanceof ModelError) {
      match.voidMatch(describeError(delay));
      return;
    }
    const hurt = this.roundOver || seat.game.state.fighters[seat.side].health < decision.state.me.health;
    const gameRan = match.frame() > decision.frame;
    if (gameRan && hurt && turn.silentMs > HARMFUL_SILENCE_MS + this.expectedLatencyMs) {
      match.voidMatch(`A request hung before it failed, while the fight went on. ${describeError(fault)}`);
      return;
    }
    if (this.roundOver) {
      this.resumeGame();
      return;
    }

    this.plan.withdraw(decision);
    this.holdGame({
      state: 'retrying',
      side: seat.side,
      detail: fault.message,
      throttled: fault.fault === 'throttled',
    });
    this.cancelRetry = match.time.after(delay, () => {
      this.cancelRetry = null;
      this.ask(originFrame);
    });
  }

  private noteTaken({ decision, askedAt }: PlannedMove, started: boolean): void {
    decision.played++;
    if (started) decision.firstInputMs ??= this.match.time.now() - askedAt;
    this.publish(decision);
  }

  private holdGame(status: MatchStatus): void {
    const releasePrevious = this.releaseGame;
    this.releaseGame = this.match.hold(status);
    releasePrevious?.();
  }

  private resumeGame(): void {
    this.releaseGame?.();
    this.releaseGame = null;
  }

  private publish(decision: Decision): void {
    this.match.emit({ type: 'decision', decision: { ...decision } });
  }
}
