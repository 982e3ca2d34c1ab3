/** Samples come in batches that are longer than a frame, so some frames bring none. This much ahead covers that. */
const LEAD_SECONDS = 0.035;
/** Any further behind its picture, and a sound would be heard to lag. */
const MOST_LEAD_SECONDS = 0.1;

/** Lays a game's batches of samples end to end, just behind their pictures. */
export class SampleClock {
  private end = Number.NEGATIVE_INFINITY;

  /** When a batch that arrives now should start. Null drops it, to catch up. */
  place(now: number, seconds: number): number | null {
    const start = this.end < now ? now + LEAD_SECONDS : this.end;
    if (start > now + MOST_LEAD_SECONDS) return null;
    this.end = start + seconds;
    return start;
  }
}
