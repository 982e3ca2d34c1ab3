import type { Sampling } from '../../shared/fighter';
import type { ClockMode } from '../../shared/match';
import { median } from '../../shared/statistics';

const SILENCE_SECONDS: Readonly<Record<Sampling['reasoning'], Record<ClockMode, number>>> = {
  none: { live: 15, paused: 45 },
  low: { live: 60, paused: 120 },
  medium: { live: 120, paused: 240 },
  high: { live: 300, paused: 600 },
};
/** Some models think at length without being asked to. */
const TIMES_THE_USUAL_SILENCE = 4;
const LATE = { timesTheUsual: 2, marginMs: 500 };
const REPLIES_REMEMBERED = 5;

/** How long one fighter may be silent, from its settings and from how it has answered so far. */
export class Patience {
  private silencesMs: number[] = [];
  private usualMs = 0;

  /** `chosenSeconds` is the user's own limit, which replaces all the rest. */
  constructor(
    private readonly reasoning: Sampling['reasoning'],
    private readonly chosenSeconds: number | null,
  ) {}

  /** A request that is silent for longer has failed. */
  limitMs(clock: ClockMode): number {
    if (this.chosenSeconds !== null) return this.chosenSeconds * 1000;
    return Math.max(SILENCE_SECONDS[this.reasoning][clock] * 1000, this.usualMs * TIMES_THE_USUAL_SILENCE);
  }

  /** No game waits for a first request, which may have to load the model. */
  firstLimitMs(coldStartMs = 0): number {
    return Math.max(this.limitMs('paused'), coldStartMs);
  }

  /** A request that is silent for longer may be hanging. */
  get lateMs(): number {
    return this.usualMs * LATE.timesTheUsual + LATE.marginMs;
  }

  /** Takes the longest silence within a reply that came. */
  learn(silenceMs: number): void {
    this.silencesMs = [...this.silencesMs.slice(1 - REPLIES_REMEMBERED), silenceMs];
    this.usualMs = median(this.silencesMs) ?? 0;
  }
}
