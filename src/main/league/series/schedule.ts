import type { Identity } from '../../../shared/fighter';
import { bySide, type Pair } from '../../../shared/game';
import type { MatchSummary } from '../../../shared/match';
import { randomSeed, seededRandom } from '../../../shared/random';
import type { Format } from '../../../shared/tournament';
import { resultOf } from '../ratings/result';
import { Scoreboard } from '../ratings/scoreboard';
import { choosePair } from './pairing';

export const ATTEMPTS_PER_MATCH = 3;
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
  seed: number;
}

function sidesSwapped({ slot, seats, seed }: ScheduledMatch): ScheduledMatch {
  return { slot: slot ^ 1, seats: [seats[1], seats[0]], seed, attempts: 0 };
}

/** What has been played and what is to come. It is rebuilt from the stored matches alone, so a crash cannot skew it. */
export class Schedule {
  readonly results: Scoreboard<number>;
  played = 0;
  voided = 0;
  frames = 0;
  lateFrames = 0;
  /** The cost of some match is an upper estimate. */
  estimated = false;
  /** The first reason for each kind of fault, and each fighter at fault. */
  readonly voidReasons = new Map<string, string>();
  private waiting: ScheduledMatch[] = [];
  private readonly running = new Set<ScheduledMatch>();
  private readonly withdrawn = new Set<number>();
  private nextPairing = 0;

  constructor(
    private readonly plan: SchedulePlan,
    history: Iterable<MatchSummary>,
  ) {
    this.results = new Scoreboard(plan.field.keys());
    this.restore(history);
  }

  get complete(): boolean {
    return this.played >= this.plan.matches;
  }

  /** Takes the first match that may start, drawing new pairings until `lookahead` matches wait. */
  take(mayStart: (scheduled: ScheduledMatch) => boolean, lookahead: number): ScheduledMatch | null {
    const open = this.plan.matches - this.played - this.running.size;
    if (open <= 0) return null;
    let scheduled = this.waiting.find(mayStart);
    while (!scheduled && this.waiting.length < Math.min(open, lookahead)) {
      const drawn = this.draw();
      if (!drawn) break;
      this.waiting.push(drawn, sidesSwapped(drawn));
      scheduled = mayStart(drawn) ? drawn : undefined;
    }
    if (!scheduled) return null;
    this.waiting.splice(this.waiting.indexOf(scheduled), 1);
    this.running.add(scheduled);
    scheduled.attempts++;
    return scheduled;
  }

  /** A void match goes back to wait, until its attempts are used up and a new pairing takes its place. */
  settle(scheduled: ScheduledMatch, summary: MatchSummary): void {
    this.running.delete(scheduled);
    this.count(scheduled, summary);
    if (summary.outcome === 'void' && scheduled.attempts < ATTEMPTS_PER_MATCH) this.waiting.push(scheduled);
  }

  /** The fighter has no match running. */
  withdraw(place: number): void {
    this.withdrawn.add(place);
    this.waiting = this.waiting.filter((scheduled) => !scheduled.seats.includes(place));
  }

  /** No match waits, and those who remain cannot be paired. */
  get stuck(): boolean {
    const remaining = this.plan.field.length - this.withdrawn.size;
    const lostNewcomer = this.plan.format === 'gauntlet' && this.withdrawn.has(0);
    return this.waiting.length === 0 && (remaining < 2 || lostNewcomer);
  }

  private draw(): ScheduledMatch | null {
    const random = seededRandom(this.plan.seed + Math.imul(this.nextPairing, SEED_STRIDE));
    const seed = randomSeed(random);
    const active = [...this.plan.field.keys()].filter((place) => !this.withdrawn.has(place));
    const pending = [...this.running, ...this.waiting].map((scheduled) => scheduled.seats);
    const seats = choosePair(this.plan.format, { results: this.results, active, pending }, random);
    return seats && { slot: 2 * this.nextPairing++, seats, seed, attempts: 0 };
  }

  private count({ seats }: ScheduledMatch, summary: MatchSummary): void {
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

  private restore(history: Iterable<MatchSummary>): void {
    const places = new Map(this.plan.field.map((fighter, place) => [fighter.key, place]));
    const owed = new Map<number, ScheduledMatch>();
    const done = new Set<number>();
    for (const summary of history) {
      const seats = bySide((side) => places.get(summary.fighterKeys[side]) ?? -1);
      if (!summary.series || seats.includes(-1)) continue;
      const scheduled = { slot: summary.series.slot, seats, seed: summary.seed, attempts: 0 };
      this.count(scheduled, summary);
      if (summary.outcome !== 'void') done.add(scheduled.slot);
      for (const each of [scheduled, sidesSwapped(scheduled)]) owed.set(each.slot, each);
      this.nextPairing = Math.max(this.nextPairing, (scheduled.slot >> 1) + 1);
    }
    this.waiting = [...owed.values()].filter((scheduled) => !done.has(scheduled.slot));
  }
}
