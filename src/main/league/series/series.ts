import type { Identity } from '../../../shared/fighter';
import { bySide, type Pair, SIDES, type Side } from '../../../shared/game';
import type { MatchSummary } from '../../../shared/match';
import type { Amount, Benching, Ending } from '../../../shared/tournament';
import type { ModelProvider } from '../../match/model';
import type { Arena, RunningMatch } from '../../match/running-match';
import { amountOf, type Budget, combine, NOTHING, scaled, sum } from './budget';
import { estimateSpend } from './estimate';
import { type Leg, Schedule, type SchedulePlan } from './schedule';
import { Strikes } from './strikes';
import { Traffic, type TrafficDeps, type TrafficPlan } from './traffic';

/** Legs that may wait for a busy provider while later ones go ahead. */
const LOOKAHEAD = 16;
/** Until a fighter has finished a match, this many times the estimate is set aside for it. */
const ESTIMATE_MARGIN = 3;

export interface SeriesDeps extends TrafficDeps {
  arena: Arena;
  models: Pick<ModelProvider, 'lane' | 'costUsd'>;
}

export interface SeriesPlan extends SchedulePlan, TrafficPlan {
  name: string;
  budget: Budget;
  /** The stored matches of an earlier run. */
  history: Iterable<MatchSummary>;
}

export interface SeriesEnd {
  ending: Ending;
  /** Why it stalled. */
  cause: string | null;
}

interface Entrant {
  identity: Identity;
  strikes: Strikes;
  estimate: Amount;
  dearestMatch: Amount | null;
}

interface Bout {
  leg: Leg;
  startOrder: number;
  entrants: Pair<Entrant>;
  spent: [Amount, Amount];
}

/** Who took a match past the limit that the settings put on any one match. */
function biggerSpender({ spent: [first, second] }: Bout): Side {
  return (second.usd - first.usd || second.tokens - first.tokens) > 0 ? 1 : 0;
}

/** Plays side-swapped pairs within a budget and the providers' limits: the engine of tournaments and duels. */
export class Series {
  readonly schedule: Schedule;
  readonly benched: Benching[] = [];
  paused = false;
  private readonly plan: Omit<SeriesPlan, 'history'>;
  private readonly traffic: Traffic;
  private readonly entrants: Entrant[];
  /** Faults that are no fighter's, such as the engine's. */
  private readonly gameStrikes = new Strikes();
  private readonly bouts = new Map<RunningMatch, Bout>();
  private startOrder = 0;
  private stopped = false;
  private failure: { error: unknown } | null = null;
  private wake = (): void => {};

  constructor(
    private readonly deps: SeriesDeps,
    { history, ...plan }: SeriesPlan,
    private readonly onMatch: (summary: MatchSummary) => void = () => {},
  ) {
    this.plan = plan;
    this.schedule = new Schedule(plan, history);
    this.traffic = new Traffic(deps, plan);
    this.entrants = plan.field.map((identity) => ({
      identity,
      strikes: new Strikes(),
      estimate: NOTHING,
      dearestMatch: null,
    }));
  }

  /** Resolves once no match is left running. Rejects, after stopping the others, if a match cannot be stored. */
  async run(): Promise<SeriesEnd> {
    for (const entrant of this.entrants) {
      entrant.estimate = await estimateSpend(this.deps.models, entrant.identity, this.plan.options);
    }
    const stopRamp = this.traffic.ramp(() => this.wake());
    while (this.bouts.size > 0 || !this.end()) {
      if (!this.end() && !this.paused) this.guard(() => this.startWhatFits());
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    stopRamp();
    if (this.failure) throw this.failure.error;
    return this.end() ?? { ending: 'stopped', cause: null };
  }

  running(): RunningMatch[] {
    return [...this.bouts.keys()];
  }

  /** Freezes the running matches too, so that nothing is spent and nothing is lost. */
  setPaused(paused: boolean): void {
    this.paused = paused;
    for (const match of this.running()) match.setPaused(paused);
  }

  stop(): void {
    this.stopped = true;
    for (const match of this.running()) match.stop();
    this.wake();
  }

  private end(): SeriesEnd | null {
    if (this.schedule.complete) return { ending: 'finished', cause: null };
    if (this.stopped) return { ending: 'stopped', cause: null };
    if (this.plan.budget.exhausted) return { ending: 'out-of-budget', cause: null };
    if (this.gameStrikes.out) return { ending: 'stalled', cause: this.gameStrikes.lastCause };
    if (this.schedule.stuck) return { ending: 'stalled', cause: 'Too few fighters are left to make a pair.' };
    return null;
  }

  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    this.failure ??= { error };
    this.stop();
  }

  private startWhatFits(): void {
    while (this.gameStrikes.mayPlay && this.traffic.hasRoom(this.bouts.size)) {
      const setAside = sum([...this.bouts.values()].map((bout) => this.stillToSpend(bout.entrants, bout.spent)));
      const leg = this.schedule.take((candidate) => this.mayStart(candidate, setAside), LOOKAHEAD);
      if (!leg) return;
      this.start(leg);
    }
  }

  private mayStart(leg: Leg, setAside: Amount): boolean {
    const entrants = this.entrantsOf(leg);
    if (!entrants.every((entrant) => entrant.strikes.mayPlay)) return false;
    if (!this.traffic.admits(entrants.map((entrant) => entrant.identity))) return false;
    // Starting more than the budget can finish would spend all of it on void matches.
    return this.bouts.size === 0 || this.plan.budget.covers(sum([setAside, this.stillToSpend(entrants)]));
  }

  private stillToSpend(entrants: Pair<Entrant>, spent: Pair<Amount> = [NOTHING, NOTHING]): Amount {
    return sum(
      bySide((side) => {
        const { dearestMatch, estimate } = entrants[side];
        return combine(dearestMatch ?? scaled(estimate, ESTIMATE_MARGIN), spent[side], (a, b) => Math.max(0, a - b));
      }),
    );
  }

  private entrantsOf(leg: Leg): Pair<Entrant> {
    return bySide((side) => this.entrants[leg.seats[side]] as Entrant);
  }

  private start(leg: Leg): void {
    const { name, options, budget } = this.plan;
    const entrants = this.entrantsOf(leg);
    const match = this.deps.arena.start({
      ...options,
      entries: bySide((side) => entrants[side].identity.entry),
      seed: leg.seed,
      series: { name, slot: leg.slot },
      maySpend: budget.maySpend,
    });
    const bout: Bout = { leg, entrants, startOrder: this.startOrder++, spent: [NOTHING, NOTHING] };
    this.bouts.set(match, bout);
    this.traffic.started(entrants.map((entrant) => entrant.identity));
    for (const strikes of this.strikesOf(bout)) strikes.started(bout.startOrder);

    match.subscribe((event) => {
      if (event.type === 'spend') {
        this.guard(() => budget.add(event.spend));
        bout.spent[event.side] = sum([bout.spent[event.side], amountOf(event.spend)]);
      } else if (event.type === 'status' && event.status.state === 'retrying' && event.status.throttled) {
        this.traffic.throttled(entrants[event.status.side].identity);
      }
    });
    match.done
      .then((record) => this.settle(bout, record))
      .catch((error: unknown) => this.fail(error))
      .finally(() => {
        this.bouts.delete(match);
        this.wake();
      });
  }

  private strikesOf({ entrants }: Bout): Strikes[] {
    return [this.gameStrikes, ...entrants.map((entrant) => entrant.strikes)];
  }

  private settle(bout: Bout, summary: MatchSummary): void {
    this.schedule.settle(bout.leg, summary);
    for (const strikes of this.strikesOf(bout)) strikes.ended();
    if (summary.outcome === 'void') this.blame(bout, summary);
    else this.credit(bout);
    for (const side of SIDES) {
      const { identity, strikes } = bout.entrants[side];
      if (!strikes.out) continue;
      this.schedule.withdraw(bout.leg.seats[side]);
      this.benched.push({ name: identity.name, cause: strikes.lastCause });
    }
    this.onMatch(summary);
  }

  private credit(bout: Bout): void {
    for (const strikes of this.strikesOf(bout)) strikes.good(bout.startOrder);
    for (const side of SIDES) {
      const entrant = bout.entrants[side];
      entrant.dearestMatch = combine(entrant.dearestMatch ?? NOTHING, bout.spent[side], Math.max);
    }
    this.traffic.endedWell(bout.entrants.map((entrant) => entrant.identity));
  }

  private blame(bout: Bout, { voidCause, faultSide, reason, fighters }: MatchSummary): void {
    if (voidCause === 'stopped' || (voidCause === 'budget' && this.plan.budget.exhausted)) return;
    if (voidCause === 'slow-machine') this.traffic.overloaded(this.bouts.size);
    const side = voidCause === 'budget' ? biggerSpender(bout) : faultSide;
    const strikes = side === null ? this.gameStrikes : bout.entrants[side].strikes;
    const cause = reason ?? 'Its matches were void.';
    strikes.fault(bout.startOrder, side === null ? cause : cause.replace(`${fighters[side]}: `, ''));
  }
}
