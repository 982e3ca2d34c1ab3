import type { Time } from './time';

interface Timer {
  due: number;
  callback(): void;
  cancel?(): void;
}

/** Time that stands still, with all its timers, while it is paused. */
export class PausableTime implements Time {
  private readonly timers = new Set<Timer>();
  private pausedAt: number | null = null;
  private pausedMs = 0;

  constructor(private readonly time: Time) {}

  now(): number {
    return (this.pausedAt ?? this.time.now()) - this.pausedMs;
  }

  after(delayMs: number, callback: () => void): () => void {
    const timer: Timer = { due: this.now() + delayMs, callback };
    this.timers.add(timer);
    this.schedule(timer);
    return () => {
      this.timers.delete(timer);
      timer.cancel?.();
    };
  }

  setPaused(paused: boolean): void {
    if (paused === (this.pausedAt !== null)) return;
    if (this.pausedAt !== null) this.pausedMs += this.time.now() - this.pausedAt;
    this.pausedAt = paused ? this.time.now() : null;
    for (const timer of this.timers) this.schedule(timer);
  }

  private schedule(timer: Timer): void {
    timer.cancel?.();
    if (this.pausedAt !== null) return;
    timer.cancel = this.time.after(timer.due - this.now(), () => {
      this.timers.delete(timer);
      timer.callback();
    });
  }
}
