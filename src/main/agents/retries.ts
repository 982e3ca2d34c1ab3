import { RingsideError } from '../../shared/errors';
import { ModelError } from '../match/model';
import { sleep, type Time } from '../match/time';
import { type Reply, Timeout } from './request';

/** A per-minute limit may have to be waited out twice, when other matches take the next minute's allowance. */
const WINDOW_MS = { permanent: 0, transient: 30_000, throttled: 130_000 };
const FIRST_DELAY_MS = 250;
const LONGEST_DELAY_MS = { permanent: 0, transient: 4000, throttled: 16_000 };
const MOST_TIMEOUTS = 3;
const SHORTEST_WAIT_SHOWN_MS = 2000;

/** Spaces the attempts of one run of faults, and knows when to give up. */
export class Retries {
  failures = 0;
  private timeouts = 0;
  private failingSince: number | null = null;
  private windowMs = 0;

  constructor(private readonly time: Time) {}

  /** How long to wait before the next attempt, or null to give up. */
  after(error: ModelError): number | null {
    const backoffMs = Math.min(FIRST_DELAY_MS * 2 ** this.failures++, LONGEST_DELAY_MS[error.fault]);
    if (error.fault === 'permanent') return null;
    // One timeout may be longer than the whole window, so these are counted.
    if (error instanceof Timeout) return ++this.timeouts < MOST_TIMEOUTS ? 0 : null;
    this.failingSince ??= this.time.now();
    this.windowMs = Math.max(this.windowMs, WINDOW_MS[error.fault]);
    const leftMs = this.failingSince + this.windowMs - this.time.now();
    const askedMs = error.retryAfterMs ?? 0;
    return leftMs <= 0 || askedMs > leftMs ? null : Math.max(askedMs, Math.min(backoffMs, leftMs));
  }
}

export interface Retrying {
  playTime: Time;
  signal: AbortSignal;
  onRetry(fault: ModelError, delayMs: number): void;
}

/** Repeats a request until it is answered. Rejects with the fault once retrying is no use. */
export async function untilAnswered<Answer extends Reply>(
  ask: () => Promise<Answer>,
  { playTime, signal, onRetry }: Retrying,
): Promise<Answer> {
  const retries = new Retries(playTime);
  for (;;) {
    const reply = await ask();
    const { fault } = reply;
    if (!fault) return reply;
    if (!(fault instanceof ModelError) || fault.fault === 'permanent') throw fault;
    const delayMs = retries.after(fault);
    if (delayMs === null)
      throw new RingsideError(`Retrying did not help. ${fault.message}`, fault.remedy ?? 'Try again later.');
    onRetry(fault, delayMs);
    await sleep(playTime, delayMs, signal);
  }
}

export function describeRetry({ message }: ModelError, delayMs: number): string {
  return delayMs < SHORTEST_WAIT_SHOWN_MS ? message : `${message} Waiting ${Math.round(delayMs / 1000)} s.`;
}
