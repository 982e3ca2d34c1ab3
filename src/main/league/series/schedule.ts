import type { MatchSummary } from '../../../shared/match';
import { randomSeed } from '../../../shared/random';
import { Knockout } from './knockout';
import { choosePair, type PairedFormat } from './pairing';
import { type ScheduledMatch, type SchedulePlan, Tally } from './tally';

export const ATTEMPTS_PER_MATCH = 3;

function sidesSwapped({ slot, seats, seed }: ScheduledMatch): ScheduledMatch {
  return { slot: slot ^ 1, seats: [seats[1], seats[0]], seed, attempts: 0 };
}

/** What has been played and what is to come. It is rebuilt from the stored matches alone, so a crash cannot skew it. */
export class Schedule extends Tally {
  private waiting: ScheduledMatch[] = [];
  private readonly running = new Set<ScheduledMatch>();
  private readonly withdrawn = new Set<number>();
  private nextPairing = 0;

  constructor(
    protected override readonly plan: SchedulePlan & { format: PairedFormat },
    history: Iterable<MatchSummary>,
  ) {
    super(plan);
    this.restore(history);
  }

  get matches(): number {
    return this.plan.matches;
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
    const random = this.lotsFor(this.nextPairing);
    const seed = randomSeed(random);
    const active = [...this.plan.field.keys()].filter((place) => !this.withdrawn.has(place));
    const pending = [...this.running, ...this.waiting].map((scheduled) => scheduled.seats);
    const seats = choosePair(this.plan.format, { results: this.results, active, pending }, random);
    return seats && { slot: 2 * this.nextPairing++, seats, seed, attempts: 0 };
  }

  private restore(history: Iterable<MatchSummary>): void {
    const owed = new Map<number, ScheduledMatch>();
    const done = new Set<number>();
    for (const [scheduled, summary] of this.scheduledIn(history)) {
      this.count(scheduled, summary);
      if (summary.outcome !== 'void') done.add(scheduled.slot);
      for (const each of [scheduled, sidesSwapped(scheduled)]) owed.set(each.slot, each);
      this.nextPairing = Math.max(this.nextPairing, (scheduled.slot >> 1) + 1);
    }
    this.waiting = [...owed.values()].filter((scheduled) => !done.has(scheduled.slot));
  }
}

export function scheduleOf({ format, ...plan }: SchedulePlan, history: Iterable<MatchSummary>): Schedule | Knockout {
  return format === 'knockout'
    ? new Knockout({ ...plan, format }, history)
    : new Schedule({ ...plan, format }, history);
}
