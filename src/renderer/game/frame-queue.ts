/** Frames arrive a few milliseconds early or late. */
const JITTER_MS = 6;

/**
 * Chooses the frame for each tick of the display. When frames arrive close to the ticks, jitter puts two in one tick
 * and none in the next. So the second waits its turn if it has only just come, and otherwise the newest wins.
 */
export class FrameQueue<Frame> {
  private frames: Frame[] = [];
  private newestAt = 0;

  get waiting(): boolean {
    return this.frames.length > 0;
  }

  add(frame: Frame, now: number): void {
    this.frames = [...this.frames.slice(-1), frame];
    this.newestAt = now;
  }

  take(now: number): Frame | undefined {
    return now - this.newestAt < JITTER_MS ? this.frames.shift() : this.frames.splice(0).at(-1);
  }
}
