import { ModelError } from '../match/model';
import type { Time } from '../match/time';

const RETRY_WINDOW_MS = 30_000;
const FIRST_DELAY_MS = 250;
const LONGEST_DELAY_MS = 4000;

/** Spaces the attempts after a provider's fault, and knows when to give up. */
export class Retries {
  private failingSince: number | null = null;
  private failures = 0;

  constructor(private readonly time: Time) {}

  /** How long to wait before the next attempt, or the error that ends the match. */
  after(error: ModelError): number | ModelError {
    if (error.fault === 'permanent') return error;
    this.failingSince ??= this.time.now();
    const leftMs = this.failingSince + RETRY_WINDOW_MS - this.time.now();
    const askedMs = error.retryAfterMs ?? 0;
    if (leftMs <= 0 || askedMs > leftMs) {
      const remedy = error.remedy ?? 'Try again later.';
      return new ModelError(
        error.fault,
        `Retrying could not succeed within ${RETRY_WINDOW_MS / 1000} s. ${error.message}`,
        { remedy },
      );
    }
    const backoffMs = Math.min(FIRST_DELAY_MS * 2 ** this.failures++, LONGEST_DELAY_MS, leftMs);
    return Math.max(askedMs, backoffMs);
  }

  succeeded(): void {
    this.failingSince = null;
    this.failures = 0;
  }
}
