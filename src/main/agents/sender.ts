import type { Spend } from '../../shared/match';
import { NO_SPEND } from '../../shared/spend';
import type { Budget, Reservation } from '../match/budget';
import { sleep } from '../match/time';
import type { Question } from './agent';
import { AgentRequest, type Reply, type RequestOptions, type RequestTimes } from './request';

export interface SenderParts extends RequestTimes {
  budget?: Budget;
  onSpend?(spend: Spend): void;
}

/** The one way out for a request: within the budget, never during a pause, and followed until its bill is known. */
export class Sender {
  private readonly open = new Set<AgentRequest>();
  private onIdle = (): void => {};

  constructor(private readonly parts: SenderParts) {}

  /** Null when the budget has no room now. Only for a running game, since it does not wait out a pause. */
  trySend(question: Question, options: RequestOptions): AgentRequest | null {
    const reservation = this.parts.budget?.tryReserve(question.most());
    return reservation === null ? null : this.start(question, options, reservation);
  }

  /** Waits for room and for the end of a pause. Rejects with OverBudget, or with the signal's reason. */
  async send(
    question: Question,
    options: RequestOptions,
    signal: AbortSignal,
    onStart: (request: AgentRequest) => void,
  ): Promise<void> {
    const { budget, playTime } = this.parts;
    for (;;) {
      const most = question.most();
      const reservation = await budget?.reserve(most, signal);
      await sleep(playTime, 0, signal);
      // Meanwhile another match may have learned that this model needs a higher cap.
      if (!signal.aborted && question.most().outputTokens <= most.outputTokens)
        return onStart(this.start(question, options, reservation));
      reservation?.settle(NO_SPEND);
      signal.throwIfAborted();
    }
  }

  /** Sends, and waits for the reply, or until `enough` holds. The signal interrupts it, and rejects with its reason. */
  async ask(
    question: Question,
    options: Omit<RequestOptions, 'onChunk' | 'onReply'>,
    signal: AbortSignal,
    enough?: (request: AgentRequest) => boolean,
  ): Promise<Reply> {
    let request: AgentRequest | undefined;
    const interrupt = (): void => request?.interrupt();
    const onChunk = (): void => {
      if (request && enough?.(request)) request.accept();
    };
    signal.addEventListener('abort', interrupt);
    const reply = await new Promise<Reply>((onReply, reject) => {
      this.send(question, { ...options, onChunk, onReply }, signal, (started) => {
        request = started;
      }).catch(reject);
    }).finally(() => signal.removeEventListener('abort', interrupt));
    signal.throwIfAborted();
    return reply;
  }

  /** Resolves once every request has been billed. */
  idle(): Promise<void> {
    return new Promise((resolve) => {
      this.onIdle = resolve;
      if (this.open.size === 0) resolve();
    });
  }

  hangUp(): void {
    for (const request of this.open) request.hangUp();
  }

  private start(question: Question, options: RequestOptions, reservation: Reservation | undefined): AgentRequest {
    const request: AgentRequest = new AgentRequest(question, this.parts, {
      ...options,
      onClose: (closing) => {
        const { stop: _stop, ...spend } = closing;
        this.open.delete(request);
        reservation?.settle(spend);
        this.parts.onSpend?.(spend);
        options.onClose?.(closing);
        if (this.open.size === 0) this.onIdle();
      },
    });
    this.open.add(request);
    return request;
  }
}
