import { describeError } from '../../../shared/errors';
import { otherSide } from '../../../shared/game';
import type { Decision, MatchStatus, Situation } from '../../../shared/match';
import type { MoveSet } from '../../../shared/moves';
import { type CountedOrder, type OrderNews, orderLine, ordersAfter } from '../../../shared/order-log';
import type { Orders, Trigger } from '../../../shared/orders';
import type { Pad } from '../../../shared/pad';
import { ModelError } from '../../match/model';
import type { Player, Seat } from '../../match/player';
import type { Agent, Question } from '../agent';
import type { MatchServices } from '../agent-player';
import type { Patience } from '../patience';
import { Recovery } from '../recovery';
import type { AgentRequest, Reply, RequestOptions } from '../request';
import { describeRetry } from '../retries';
import { type Heard, untilHeard } from '../warm-up';
import { Body } from './body';
import { Cadence } from './cadence';
import { readOrders, revised, withOrdersRead, writtenOrders } from './read-orders';

/** On the live clock, opening orders that are still being written after this long are taken as they stand. */
const LONGEST_OPENING_MS = 60_000;

export interface OrdersServices extends MatchServices {
  /** Asked as a round ends. */
  hasNextRound(): boolean;
  logOrder(news: OrderNews): void;
}

interface Consultation extends Reply {
  decision: Decision;
}

/** Asks an agent for standing orders, now and then, while its body fights on under the ones in force. */
export class OrdersPlayer implements Player {
  /** A fighter that stands still was told to, and is not waiting for a reply. */
  readonly waitingFrames = 0;
  private readonly body: Body;
  private readonly cadence = new Cadence();
  private readonly recovery: Recovery;
  /** The fired orders that have not hit yet. A sequence that lands twice has hit once. */
  private readonly mayHit = new Set<Trigger>();
  private counted: CountedOrder[] = [];
  /** Orders that came during a pause wait for the frame at which they would have come without it. */
  private arriving: { orders: Orders; frame: number } | null = null;
  private request: AgentRequest | null = null;
  private revising = false;
  private signal = AbortSignal.abort();
  private release: (() => void) | null = null;

  constructor(
    private readonly seat: Seat,
    private readonly agent: Agent,
    private readonly patience: Patience,
    private readonly match: OrdersServices,
    seed: number,
  ) {
    this.body = new Body(seat, {
      seed,
      onFire: (when, move) => {
        this.mayHit.add(when);
        this.report({ kind: 'fired', when, move });
      },
      onHit: (when) => this.mayHit.delete(when) && this.report({ kind: 'hit', when }),
    });
    const silenceLimitMs = (): number => patience.limitMs('paused');
    this.recovery = new Recovery({ ...match, agent, silenceLimitMs, opening: this.situation() });
  }

  /** Asks for the opening orders, which also serves as the warm-up. `signal` is the match's, and ends every request. */
  async warmUp(signal: AbortSignal, onRetry: (detail: string) => void): Promise<void> {
    const { agent, patience, match } = this;
    this.signal = signal;
    signal.addEventListener('abort', () => this.request?.interrupt());
    const ask = async (): Promise<Heard> => {
      const situation = this.situation();
      const reply = await this.consult(situation, agent.question(situation), patience.firstLimitMs(agent.coldStartMs));
      return { ...reply, cutOff: reply.decision.stop === 'length' };
    };
    await untilHeard(ask, {
      ...match,
      signal,
      patience,
      onRetry: (fault, delayMs) => onRetry(describeRetry(fault, delayMs)),
    });
  }

  think(): void {
    this.takeArrivedOrders();
    if (this.idle && this.cadence.isDue(this.lead, this.counted.length > 0)) {
      this.cadence.asked(this.lead);
      this.startRevising();
    }
    if (this.revising && !this.release) this.holdIfPaused({ state: 'playing' });
  }

  poll(): Pad {
    this.cadence.count(this.seat.game.framesPerStep);
    return this.body.poll();
  }

  /** A reply that is on its way is kept, since orders outlast a round. */
  endRound(): void {
    this.body.endRound();
    this.cadence.startRound();
    this.takeArrivedOrders();
    if (this.idle && !this.signal.aborted && this.match.hasNextRound()) this.startRevising();
  }

  askAgain(cause: string): void {
    this.request?.hangUp(new ModelError('transient', cause));
  }

  private get idle(): boolean {
    return !this.revising && !this.arriving;
  }

  private get moveSet(): MoveSet {
    return this.seat.game.characters[this.seat.side].moves;
  }

  private get lead(): number {
    const { game, side } = this.seat;
    return game.state.fighters[side].health - game.state.fighters[otherSide(side)].health;
  }

  private situation(): Situation {
    const orders = this.counted.map(({ when, moves, used, hits }) => ({ when, moves, used, hits }));
    return { ...this.match.situation(), orders };
  }

  private startRevising(): void {
    this.revising = true;
    this.revise()
      .catch((error: unknown) => this.signal.aborted || this.match.fail(error))
      .finally(() => {
        this.revising = false;
        this.release?.();
        this.release = null;
      });
  }

  private async revise(): Promise<void> {
    const { recovery, signal } = this;
    const onRetry = (cause: ModelError, delayMs: number): void => {
      const detail = describeRetry(cause, delayMs);
      this.holdIfPaused({ state: 'retrying', side: this.seat.side, detail, throttled: cause.fault === 'throttled' });
    };
    for (;;) {
      const situation = this.situation();
      const question = this.questionFor(situation);
      if (!question) return;
      // No live game waits for this reply, so a slow one is given as long as on the paused clock.
      const { fault, decision } = await this.consult(situation, question, this.patience.limitMs('paused'));
      if (!fault) return recovery.succeeded();
      if (!(fault instanceof ModelError)) throw fault;
      const finding = recovery.after(fault);
      if (finding.own) this.publish(Object.assign(decision, { fault: null }));
      await finding.wait({ signal, onRetry });
      if (finding.own) return;
    }
  }

  /** A prompt that fails in mid-fight costs the fighter that revision. */
  private questionFor(situation: Situation): Question | null {
    try {
      return this.agent.question(situation);
    } catch (error) {
      const decision = this.match.openDecision(situation, { system: '', turn: '' });
      this.publish(Object.assign(decision, { fault: describeError(error), stop: 'error', totalMs: 0 }));
      return null;
    }
  }

  /** One request, shown as it streams. Rejects only when the budget or the match has ended. */
  private async consult(situation: Situation, question: Question, silenceLimitMs: number): Promise<Consultation> {
    const { match, signal } = this;
    let decision: Decision;
    const consultation = await new Promise<Consultation>((resolve, reject) => {
      const options: RequestOptions = {
        silenceLimitMs,
        onChunk: ({ kind, text }) => {
          decision[kind] += text;
          match.emit({ type: 'text', decision: decision.index, kind, text });
          const talkedMs = (this.request?.elapsedMs ?? 0) - (this.request?.firstTokenMs ?? 0);
          const overdue =
            match.clock === 'live' && decision.frame === 0 && kind === 'reply' && talkedMs > LONGEST_OPENING_MS;
          if (overdue && text.includes('\n') && readOrders(decision.reply, this.moveSet, true).moves.length > 0)
            this.request?.accept();
        },
        onClose: (closing) => {
          Object.assign(decision, closing);
          if (decision.totalMs !== null) this.publish(decision);
        },
        onReply: (reply) => resolve(this.settle(decision, reply)),
      };
      const onStart = (request: AgentRequest): void => {
        this.request = request;
        decision = match.openDecision(situation, question.prompt);
        this.publish(decision);
      };
      match.sender.send(question, options, signal, onStart).catch(reject);
    });
    signal.throwIfAborted();
    return consultation;
  }

  /** Orders are taken from a whole reply, so a draft in its reasoning is never followed. */
  private settle(decision: Decision, { fault, ...reply }: Reply): Consultation {
    const { match, request } = this;
    this.request = null;
    Object.assign(decision, reply, { fault: fault?.message ?? null });
    if (fault || reply.interrupted) {
      this.publish(decision);
      return { ...reply, fault, decision };
    }
    const { orders: given, ...read } = withOrdersRead(reply, this.moveSet, decision.stop);
    const orders = revised(this.body.orders, given);
    this.publish(Object.assign(decision, read, { orders: writtenOrders(orders).map(orderLine) }));
    const ranOn = match.clock === 'live' && decision.frame > 0;
    this.arriving = { orders, frame: decision.frame + (ranOn ? Math.floor(reply.totalMs / match.frameMs()) : 0) };
    this.takeArrivedOrders();
    this.patience.learn(request?.longestSilenceMs ?? 0);
    return { ...read, fault, decision };
  }

  private takeArrivedOrders(): void {
    if (!this.arriving || this.arriving.frame > this.match.frame()) return;
    this.body.orders = this.arriving.orders;
    this.arriving = null;
    this.report({ kind: 'given', orders: writtenOrders(this.body.orders) });
  }

  private report(news: OrderNews): void {
    this.counted = ordersAfter(this.counted, news);
    this.match.logOrder(news);
  }

  private holdIfPaused(status: MatchStatus): void {
    if (this.match.clock !== 'paused') return;
    const previous = this.release;
    this.release = this.match.hold(status);
    previous?.();
  }

  private publish(decision: Decision): void {
    this.match.emit({ type: 'decision', decision: { ...decision } });
  }
}
