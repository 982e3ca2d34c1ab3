import { PAUSED_BEAT_FRAMES } from '../../../shared/clocks';
import { FRAMES_PER_SECOND, type Pair, SIDES } from '../../../shared/game';
import type { MatchEvent, MatchOptions } from '../../../shared/match';
import type { Amount } from '../../../shared/tournament';
import { amountOf, NOTHING, scaled, sum } from './amount';
import { type Forecast, usualLength } from './forecast';

/** A fighter's rate of spending is trusted after this much of it has been seen. */
const ENOUGH = { requests: 3, fightSeconds: 3, matches: 5 };
/** Until then, this many times its forecast is set aside. */
const FORECAST_MARGIN = { 'no-model': 1, typical: 30, history: 3 };
const RATE_MARGIN = 1.15;
/** A few requests are a small sample, and a match also pays for its warm-up. */
const FIRST_REQUESTS_MARGIN = 1.6;
const LENGTH_MARGIN = 1.5;
/** A forecast can be too high, so a match is refused only when clearly less is left. */
export const LEAST_SHARE_OF_FORECAST = 0.75;

interface Meter {
  forecast: Forecast;
  spent: Amount;
  requests: number;
  fightSeconds: number;
}

/** How far one match has got. */
export class Progress {
  readonly spent: [Amount, Amount] = [NOTHING, NOTHING];
  fightSeconds = 0;
  round = 1;
  secondsIntoRound = 0;

  /** `seats` are places in the field. */
  constructor(readonly seats: Pair<number>) {}
}

/** Learns what a series' matches cost and how long they last, from each request as it comes back. */
export class Projection {
  private readonly meters: Meter[];
  private readonly finished = { matches: 0, fightSeconds: 0, longest: 0 };
  private readonly rounds: number;

  constructor(
    private readonly forecasts: readonly Forecast[],
    private readonly options: MatchOptions,
  ) {
    this.meters = forecasts.map((forecast) => ({ forecast, spent: NOTHING, requests: 0, fightSeconds: 0 }));
    this.rounds = options.rounds === 1 ? 1 : 3;
  }

  observe(progress: Progress, event: MatchEvent): void {
    if (event.type === 'spend') {
      const meter = this.metersOf(progress)[event.side] as Meter;
      const amount = amountOf(event.spend);
      progress.spent[event.side] = sum([progress.spent[event.side], amount]);
      meter.spent = sum([meter.spent, amount]);
      if (event.spend.inputTokens > 0) meter.requests++;
    } else if (event.type === 'decision') {
      const { round, timer } = event.decision.state;
      if (round > progress.round) Object.assign(progress, { round, secondsIntoRound: 0 });
      const gained = this.options.roundSeconds - timer - progress.secondsIntoRound;
      if (round < progress.round || gained <= 0) return;
      progress.secondsIntoRound += gained;
      for (const counter of [progress, ...this.metersOf(progress)]) counter.fightSeconds += gained;
    }
  }

  finish({ fightSeconds }: Progress): void {
    // A match between bots tells nothing of its length.
    if (fightSeconds === 0) return;
    this.finished.matches++;
    this.finished.fightSeconds += fightSeconds;
    this.finished.longest = Math.max(this.finished.longest, fightSeconds);
  }

  /** Whether its cost in dollars rests on nothing but typical figures, which can be wrong by any factor. */
  isGuess(progress: Progress): boolean {
    return this.metersOf(progress).some(
      (meter) => meter.forecast.basis === 'typical' && meter.forecast.spend.usd > 0 && !this.measuredSeconds(meter),
    );
  }

  /** What the rest of the match may cost, if it is a long one. */
  mostLeft(progress: Progress): Amount {
    const { matches, longest } = this.finished;
    const usual = matches < ENOUGH.matches ? Number.POSITIVE_INFINITY : longest * LENGTH_MARGIN;
    const seconds = Math.min(this.possibleSeconds(progress), Math.max(usual - progress.fightSeconds, longest / 2));
    return this.costOf(progress, seconds * RATE_MARGIN, ({ basis }) => FORECAST_MARGIN[basis]);
  }

  /** With less than this in hand, the match is not worth playing on. */
  likelyLeft(progress: Progress): Amount {
    return this.costOf(progress, this.likelySeconds(progress), ({ basis }) =>
      basis === 'history' ? 1 : LEAST_SHARE_OF_FORECAST,
    );
  }

  /** From 0 to 1. It grows only while the game does. */
  shareDone(progress: Progress): number {
    return progress.fightSeconds / (progress.fightSeconds + this.likelySeconds(progress));
  }

  private possibleSeconds({ round, secondsIntoRound }: Progress): number {
    return Math.max(1, (Math.max(0, this.rounds - round) + 1) * this.options.roundSeconds - secondsIntoRound);
  }

  private likelySeconds(progress: Progress): number {
    const { matches, fightSeconds } = this.finished;
    const usual = matches > 0 ? fightSeconds / matches : usualLength(this.forecasts, 'fightSeconds');
    // A match that has outlasted the usual one is likely to go on for a while yet.
    const seconds = Math.max(usual - progress.fightSeconds, progress.fightSeconds * (matches > 0 ? 0.1 : 0.5));
    return Math.min(this.possibleSeconds(progress), seconds);
  }

  private costOf(progress: Progress, seconds: number, timesForecast: (forecast: Forecast) => number): Amount {
    return sum(
      this.metersOf(progress).map((meter) => {
        const measured = this.measuredSeconds(meter);
        return measured
          ? scaled(meter.spent, seconds / measured)
          : scaled(meter.forecast.spend, timesForecast(meter.forecast));
      }),
    );
  }

  /** How much fighting its spending so far stands for, or 0 until that can be trusted. */
  private measuredSeconds({ requests, fightSeconds }: Meter): number {
    if (requests < ENOUGH.requests) return 0;
    if (fightSeconds >= ENOUGH.fightSeconds) return fightSeconds;
    if (this.options.clock === 'live') return 0;
    // The paused clock asks once a beat, so there a request's cost gives a rate before any play does.
    return (requests * PAUSED_BEAT_FRAMES) / FRAMES_PER_SECOND / FIRST_REQUESTS_MARGIN;
  }

  private metersOf({ seats }: Progress): Meter[] {
    return SIDES.map((side) => this.meters[seats[side]] as Meter);
  }
}
