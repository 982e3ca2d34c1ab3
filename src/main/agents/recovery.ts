import type { Situation } from '../../shared/match';
import type { ModelError } from '../match/model';
import { sleep, type Time } from '../match/time';
import type { Agent } from './agent';
import { type Reply, Timeout } from './request';
import { Retries, type Retrying, untilAnswered } from './retries';
import type { Sender } from './sender';

export interface RecoveryParts {
  agent: Agent;
  sender: Sender;
  playTime: Time;
  silenceLimitMs(): number;
  /** The situation of the warm-up, which the agent is known to answer. */
  opening: Situation;
}

export interface Finding {
  /** The fault is the fighter's, so it loses that turn. Otherwise the request is to be sent again. */
  own: boolean;
  /** Resolves when the game may go on. Rejects if the provider is down, which alone voids a match. */
  wait(retrying: Omit<Retrying, 'playTime'>): Promise<void>;
}

/**
 * Finds whose fault a failed request is. No kind of error is taken at its word, since a fighter that could void
 * its match by failing would never lose: a failure is its own when the provider has just answered a plain request.
 */
export class Recovery {
  private retries: Retries;
  private providerAnswered = false;

  constructor(private readonly parts: RecoveryParts) {
    this.retries = new Retries(parts.playTime);
  }

  succeeded(): void {
    this.retries = new Retries(this.parts.playTime);
    this.providerAnswered = false;
  }

  after(fault: ModelError): Finding {
    const { playTime } = this.parts;
    const delayMs = this.retries.after(fault);
    const throttled = fault.fault === 'throttled';
    const waitsOutLimit = throttled && delayMs !== null;
    const own = this.providerAnswered && !waitsOutLimit;
    const firstError = this.retries.failures === 1 && delayMs !== null && !(fault instanceof Timeout);
    const doubtful = own || !(waitsOutLimit || firstError);
    return {
      own,
      wait: async ({ signal, onRetry }) => {
        onRetry(fault, own ? 0 : (delayMs ?? 0));
        if (!own && delayMs) await sleep(playTime, delayMs, signal);
        if (!doubtful) return;
        this.providerAnswered = false;
        await untilAnswered(() => this.probe(throttled, signal), { playTime, signal, onRetry });
        this.providerAnswered = true;
        // The plain request may have used up the minute's allowance.
        if (!own) this.retries = new Retries(playTime);
      },
    };
  }

  private probe(throttled: boolean, signal: AbortSignal): Promise<Reply> {
    const { agent, sender, opening } = this.parts;
    // A limit on tokens would let a short request through.
    const question = throttled ? agent.question(opening) : agent.plainQuestion();
    return sender.ask(question, { silenceLimitMs: this.parts.silenceLimitMs() }, signal, () => true);
  }
}
