import type { Identity } from '../../../shared/fighter';
import { bySide, type Pair } from '../../../shared/game';
import type { MatchSummary } from '../../../shared/match';
import { type Random, seededRandom } from '../../../shared/random';
import type { Format } from '../../../shared/tournament';
import { resultOf } from '../ratings/result';
import { Scoreboard } from '../ratings/scoreboard';

/** Far enough apart that the series of two nearby seeds share no pairing. */
const SEED_STRIDE = 0x2c1b3c6d;

/** One match of a pairing. Slots 2k and 2k + 1 are the same two fighters on the same seed, with sides swapped. */
export interface ScheduledMatch {
  slot: number;
  /** Places in the field. */
  seats: Pair<number>;
  seed: number;
  attempts: number;
}

export interface SchedulePlan {
  field: readonly Identity[];
  format: Format;
  matches: number;
  /** In a knockout, the places of those whose opponents get a walkover. */
  scratched?: readonly number[];
  seed: number;
}

/** What any schedule has played. */
export abstract class Tally {
  readonly results: Scoreboard<number>;
  played = 0;
  voided = 0;
  frames = 0;
  lateFrames = 0;
  /** The cost of some match is an upper estimate. */
  estimated = false;
  /** The first reason for each kind of fault, and each fighter at fault. */
  readonly voidReasons = new Map<string, string>();

  constructor(protected readonly plan: SchedulePlan) {
    this.results = new Scoreboard(plan.field.keys());
  }

  /** How many it will have played at its end. */
  abstract get matches(): number;

  get complete(): boolean {
    return this.played >= this.matches;
  }

  protected lotsFor(pairing: number): Random {
    return seededRandom(this.plan.seed + Math.imul(pairing, SEED_STRIDE));
  }

  protected *scheduledIn(history: Iterable<MatchSummary>): Iterable<[ScheduledMatch, MatchSummary]> {
    const places = new Map(this.plan.field.map((fighter, place) => [fighter.key, place]));
    for (const summary of history) {
      const seats = bySide((side) => places.get(summary.fighterKeys[side]) ?? -1);
      if (!summary.series || seats.includes(-1)) continue;
      yield [{ slot: summary.series.slot, seats, seed: summary.seed, attempts: 0 }, summary];
    }
  }

  protected count({ seats }: ScheduledMatch, summary: MatchSummary): void {
    this.estimated ||= summary.estimated ?? false;
    this.frames += summary.frames;
    this.lateFrames += summary.lateFrames;
    if (summary.outcome === 'void') {
      this.voided++;
      this.noteFault(summary);
      return;
    }
    this.played++;
    if (summary.rated) this.results.add(...resultOf(seats, summary));
  }

  private noteFault({ voidCause, faultSide, fighterKeys, reason }: MatchSummary): void {
    const fault = `${voidCause} ${faultSide === null ? '' : fighterKeys[faultSide]}`;
    if (voidCause !== 'stopped' && voidCause !== 'budget' && reason && !this.voidReasons.has(fault))
      this.voidReasons.set(fault, reason);
  }
}
