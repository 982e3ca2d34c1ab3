import type { Time } from '../../src/main/match/time';

/** Simulated time: `run` jumps from timer to timer, letting promises settle in between. */
export class FakeTime implements Time {
  private ms = 0;
  private timers: { due: number; callback: () => void }[] = [];

  now = () => this.ms;

  after = (delayMs: number, callback: () => void) => {
    const timer = { due: this.ms + Math.max(0, delayMs), callback };
    const place = this.timers.findIndex(({ due }) => due > timer.due);
    this.timers.splice(place < 0 ? this.timers.length : place, 0, timer);
    return () => {
      this.timers = this.timers.filter((other) => other !== timer);
    };
  };

  get pending() {
    return this.timers.length;
  }

  /** Time passes with no timer served, as on a stalled or sleeping computer. */
  stall(ms: number) {
    this.ms += ms;
  }

  /** Moves on by that long, and says whether it served a timer. */
  advance(ms: number) {
    const end = this.ms + ms;
    let served = false;
    while (this.timers[0] && this.timers[0].due <= end) {
      const timer = this.timers.shift()!;
      this.ms = Math.max(this.ms, timer.due);
      timer.callback();
      served = true;
    }
    this.ms = end;
    return served;
  }

  /** Serves timers until the promise settles. */
  async run<Result>(promise: Promise<Result>): Promise<Result> {
    let settled = false;
    const note = () => {
      settled = true;
    };
    promise.then(note, note);
    for (;;) {
      await new Promise(setImmediate);
      if (settled) return promise;
      const timer = this.timers.shift();
      this.ms = Math.max(this.ms, timer?.due ?? 0);
      timer?.callback();
    }
  }
}
