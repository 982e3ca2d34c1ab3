import type { Identity } from '../../../shared/fighter';
import { bySide, type Pair } from '../../../shared/game';
import type { MatchSummary } from '../../../shared/match';
import { randomSeed, seededRandom } from '../../../shared/random';
import type { Format } from '../../../shared/tournament';
import { Scoreboard } from '../ratings/scoreboard';
import { choosePair } from './pairing';

export const ATTEMPTS_PER_LEG = 3;
/** Far enough apart that the series of two nearby seeds share no pairing. */
const SEED_STRIDE = 0x2c1b3c6d;

/** One match of a pairing. Slots 2k and 2k + 1 are the same two fighters on the same seed, with sides swapped. */
export interface Leg {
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

function returnLeg({ slot, seats, seed }: Leg): Leg {
  return { slot: slot ^ 1, seats: [seats[1], seats[0]], seed, attempts: 0 };
}

/** What has been played and what is to come. It is rebuilt from the stored matches alone, so a crash cannot skew it. */
export class Schedule {
  readonly results: Scoreboard<number>;
  played = 0;
  voided = 0;
  frames = 0;
  lateFrames = 0;
  /** The first reason for each kind of fault, and each fighter at fault. */
  readonly voidReasons = new Map<string, string>();
  private waiting: Leg[] = [];
  private readonly running = new Set<Leg>();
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

  /** Takes the first leg that may start, drawing new pairings until `lookahead` legs wait. */
  take(mayStart: (leg: Leg) => boolean, lookahead: number): Leg | null {
    const open = this.plan.matches - this.played - this.running.size;
    if (open <= 0) return null;
    let leg = this.waiting.find(mayStart);
    while (!leg && this.waiting.length < Math.min(open, lookahead)) {
      const drawn = this.draw();
      if (!drawn) break;
      this.waiting.push(drawn, returnLeg(drawn));
      leg = mayStart(drawn) ? drawn : undefined;
    }
    if (!leg) return null;
    this.waiting.splice(this.waiting.indexOf(leg), 1);
    this.running.add(leg);
    leg.attempts++;
    return leg;
  }

  /** A void leg goes back to wait, until its attempts are used up and a new pairing takes its place. */
  settle(leg: Leg, summary: MatchSummary): void {
    this.running.delete(leg);
    this.count(leg, summary);
    if (summary.outcome === 'void' && leg.attempts < ATTEMPTS_PER_LEG) this.waiting.push(leg);
  }

  /** The fighter has no match running. */
  withdraw(place: number): void {
    this.withdrawn.add(place);
    this.waiting = this.waiting.filter((leg) => !leg.seats.includes(place));
  }

  /** No leg waits, and those who remain cannot be paired. */
  get stuck(): boolean {
    const remaining = this.plan.field.length - this.withdrawn.size;
    const lostNewcomer = this.plan.format === 'gauntlet' && this.withdrawn.has(0);
    return this.waiting.length === 0 && (remaining < 2 || lostNewcomer);
  }

  private draw(): Leg | null {
    const random = seededRandom(this.plan.seed + Math.imul(this.nextPairing, SEED_STRIDE));
    const seed = randomSeed(random);
    const active = [...this.plan.field.keys()].filter((place) => !this.withdrawn.has(place));
    const pending = [...this.running, ...this.waiting].map((leg) => leg.seats);
    const seats = choosePair(this.plan.format, { results: this.results, active, pending }, random);
    return seats && { slot: 2 * this.nextPairing++, seats, seed, attempts: 0 };
  }

  private count({ seats }: Leg, summary: MatchSummary): void {
    this.frames += summary.frames;
    this.lateFrames += summary.lateFrames;
    if (summary.outcome === 'void') {
      this.voided++;
      this.noteFault(summary);
      return;
    }
    this.played++;
    if (summary.rated) this.results.add(...seats, summary.winner);
  }

  private noteFault({ voidCause, faultSide, fighterKeys, reason }: MatchSummary): void {
    const fault = `${voidCause} ${faultSide === null ? '' : fighterKeys[faultSide]}`;
    if (voidCause !== 'stopped' && voidCause !== 'budget' && reason && !this.voidReasons.has(fault))
      this.voidReasons.set(fault, reason);
  }

  private restore(history: Iterable<MatchSummary>): void {
    const places = new Map(this.plan.field.map((fighter, place) => [fighter.key, place]));
    const owed = new Map<number, Leg>();
    const done = new Set<number>();
    for (const summary of history) {
      const seats = bySide((side) => places.get(summary.fighterKeys[side]) ?? -1);
      if (!summary.series || seats.includes(-1)) continue;
      const leg = { slot: summary.series.slot, seats, seed: summary.seed, attempts: 0 };
      this.count(leg, summary);
      if (summary.outcome !== 'void') done.add(leg.slot);
      for (const each of [leg, returnLeg(leg)]) owed.set(each.slot, each);
      this.nextPairing = Math.max(this.nextPairing, (leg.slot >> 1) + 1);
    }
    this.waiting = [...owed.values()].filter((leg) => !done.has(leg.slot));
  }
}
