import { setMaxListeners } from 'node:events';
import type { Entry, Identity } from '../../../shared/fighter';
import { bySide, type Pair, SIDES, type Side } from '../../../shared/game';
import type { MatchSummary } from '../../../shared/match';
import type { TestTurn } from '../../../shared/models';
import type { Amount, Benching, Ending } from '../../../shared/tournament';
import type { Budget } from '../../match/budget';
import { takeServers } from '../../match/crowding';
import { scoresLatency } from '../../match/pacer';
import type { Arena, RunningMatch } from '../../match/running-match';
import { NOTHING, sum } from '../spending/amount';
import { type SpendingLimit, tooLittleLeft } from '../spending/budget';
import type { Forecast } from '../spending/forecast';
import { Progress, Projection } from '../spending/projection';
import { Admission, type AdmissionDeps, type AdmissionPlan } from './admission';
import { FaultStreak } from './fault-streak';
import { scheduleOf } from './schedule';
import type { ScheduledMatch, SchedulePlan } from './tally';
import { requireUnchanged } from './unchanged';

/** Matches that may wait for a busy provider while later ones go ahead. */
const LOOKAHEAD = 16;
/** The most matches that run at once on a guess at their cost. The first few seconds of play replace it. */
const MATCHES_ON_A_GUESS = 6;

export interface SeriesDeps extends AdmissionDeps {
  arena: Arena;
  /** Sends one request as a match would. */
  testTurn(entry: Entry, signal: AbortSignal, budget: Budget): Promise<Pick<TestTurn, 'totalMs'>>;
}

export interface SeriesPlan extends SchedulePlan, AdmissionPlan {
  name: string;
  budget: SpendingLimit;
  /** One for each fighter of the field. */
  forecasts: readonly Forecast[];
  /** The stored matches of an earlier run. */
  history: Iterable<MatchSummary>;
  /** For an audience: it plays at the clock's pace, and stops once this many matches in all have been played. */
  waitAt?: number;
}

export interface SeriesEnd {
  ending: Ending;
  /** Why it stalled, or ran out of budget. */
  cause: string | null;
}

interface Entrant {
  identity: Identity;
  faults: FaultStreak;
}

interface MatchInPlay {
  scheduled: ScheduledMatch;
  startOrder: number;
  entrants: Pair<Entrant>;
  progress: Progress;
  /** It waits to see whether the matches before it leave enough to finish it. */
  held: boolean;
}

/** Who took a match past the limit that the settings put on any one match. */
function biggerSpender({ progress }: MatchInPlay): Side {
  const [first, second] = progress.spent;
  return (second.usd - first.usd || second.tokens - first.tokens) > 0 ? 1 : 0;
}

/** Plays side-swapped pairs within a budget and the providers' limits: the engine of tournaments and duels. */
export class Series {
  readonly schedule: ReturnType<typeof scheduleOf>;
  readonly benched: Benching[] = [];
  paused = false;
  /** No match has started, because a server's slots are being counted. */
  measuring = false;
  private readonly plan: Omit<SeriesPlan, 'history'>;
  private readonly admission: Admission;
  private readonly projection: Projection;
  private readonly entrants: Entrant[];
  /** Faults that are no fighter's, such as the engine's. */
  private readonly gameFaults = new FaultStreak();
  private readonly inPlay = new Map<RunningMatch, MatchInPlay>();
  private startOrder = 0;
  private readonly stopping = new AbortController();
  private shortOf: keyof Amount | undefined;
  private failure: { error: unknown } | null = null;
  private wake = (): void => {};

  constructor(
    private readonly deps: SeriesDeps,
    { history, ...plan }: SeriesPlan,
    private readonly onMatch: (summary: MatchSummary) => void = () => {},
  ) {
    this.plan = plan;
    // Every request of a burst that measures a server listens to it.
    setMaxListeners(0, this.stopping.signal);
    this.schedule = scheduleOf(plan, history);
    this.admission = new Admission(deps, plan);
    this.projection = new Projection(plan.forecasts, plan.options);
    this.entrants = plan.field.map((identity) => ({ identity, faults: new FaultStreak() }));
  }

  /** Resolves once no match is left running. Rejects, after stopping the others, if a match cannot be stored. */
  async run(): Promise<SeriesEnd> {
    const { field, options, waitAt = this.schedule.matches } = this.plan;
    const entries = field.map(({ entry }) => entry);
    // Held between matches too, or another process could take a server from under the series.
    const releaseServers = takeServers(this.deps.models, [], {
      entries,
      timed: scoresLatency({ ...options, entries }),
    });
    try {
      await this.admission.measureServers((fighter) => this.timeRequest(fighter), waitAt - this.schedule.played);
      this.measuring = false;
      return await this.play();
    } finally {
      releaseServers();
    }
  }

  private async timeRequest({ entry }: Identity): Promise<number | null> {
    this.measuring = true;
    const answer = await this.deps.testTurn(entry, this.stopping.signal, this.plan.budget).catch(() => null);
    return answer?.totalMs ?? null;
  }

  private async play(): Promise<SeriesEnd> {
    const stopRamp = this.admission.ramp(() => this.wake());
    while (this.inPlay.size > 0 || !this.end()) {
      if (!this.paused) this.guard(() => this.holdWhatDoesNotFit());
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
    return [...this.inPlay.keys()];
  }

  /** It plays too fast to be watched. */
  isFlatOut(fighters: readonly Identity[]): boolean {
    return this.plan.waitAt === undefined && this.admission.isFlatOut(fighters);
  }

  /** What the running matches have played, in whole matches. */
  get underWay(): number {
    return [...this.inPlay.values()].reduce((total, { progress }) => total + this.projection.shareDone(progress), 0);
  }

  /** Freezes the running matches too, so that nothing is spent and nothing is lost. */
  setPaused(paused: boolean): void {
    this.paused = paused;
    for (const [match, { held }] of this.inPlay) match.setPaused(paused || held);
  }

  stop(): void {
    this.stopping.abort();
    for (const match of this.running()) match.stop();
    this.wake();
  }

  private end(): SeriesEnd | null {
    if (this.schedule.complete) return { ending: 'finished', cause: null };
    if (this.stopping.signal.aborted || this.schedule.played === this.plan.waitAt)
      return { ending: 'stopped', cause: null };
    const unit = this.shortOf ?? this.plan.budget.refused;
    if (unit) return { ending: 'out-of-budget', cause: tooLittleLeft(this.plan.budget, unit) };
    if (this.gameFaults.out) return { ending: 'stalled', cause: this.gameFaults.lastCause };
    if (this.schedule.stuck) return { ending: 'stalled', cause: 'Too few fighters are left to make a pair.' };
    return null;
  }

  /** An error in the work ends the series. */
  guard(work: () => void): void {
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

  /** Matches can turn out dearer than they seemed at their start. The money then goes to the oldest. */
  private holdWhatDoesNotFit(): void {
    let needed = NOTHING;
    for (const [match, playing] of this.inPlay) {
      const first = needed === NOTHING;
      needed = sum([needed, this.projection.likelyLeft(playing.progress)]);
      const short = this.plan.budget.shortOf(needed);
      if (first && short && playing.held) {
        this.shortOf = short;
        match.stop();
      }
      const held = short !== undefined && (playing.held || !first);
      if (held !== playing.held) match.setPaused(held);
      playing.held = held;
    }
  }

  private startWhatFits(): void {
    while (this.gameFaults.mayPlay && this.admission.hasRoom(this.inPlay.size)) {
      const setAside = sum([...this.inPlay.values()].map(({ progress }) => this.projection.mostLeft(progress)));
      const scheduled = this.schedule.take((candidate) => this.mayStart(candidate, setAside), LOOKAHEAD);
      if (!scheduled) return;
      this.start(scheduled);
    }
  }

  private mayStart(scheduled: ScheduledMatch, setAside: Amount): boolean {
    const entrants = this.entrantsOf(scheduled);
    if (this.shortOf || !entrants.every((entrant) => entrant.faults.mayPlay)) return false;
    if (!this.admission.admits(entrants.map((entrant) => entrant.identity))) return false;
    // Starting more than the budget can finish would spend all of it on void matches.
    const { budget } = this.plan;
    const progress = new Progress(scheduled.seats);
    if (this.projection.isGuess(progress)) {
      const guesses = [...this.inPlay.values()].filter((playing) => this.projection.isGuess(playing.progress));
      if (guesses.length >= MATCHES_ON_A_GUESS) return false;
    }
    if (this.inPlay.size > 0) return !budget.shortOf(sum([setAside, this.projection.mostLeft(progress)]));
    this.shortOf = budget.shortOf(this.projection.likelyLeft(progress));
    return !this.shortOf;
  }

  private entrantsOf(scheduled: ScheduledMatch): Pair<Entrant> {
    return bySide((side) => this.entrants[scheduled.seats[side]] as Entrant);
  }

  private start(scheduled: ScheduledMatch): void {
    const { name, options, budget } = this.plan;
    const entrants = this.entrantsOf(scheduled);
    for (const { identity } of entrants) requireUnchanged(this.deps.arena, identity);
    const match = this.deps.arena.start({
      ...options,
      entries: bySide((side) => entrants[side].identity.entry),
      seed: scheduled.seed,
      watched: this.plan.waitAt !== undefined,
      series: { name, slot: scheduled.slot },
      budget: this.admission.budgetOf(
        entrants.map((entrant) => entrant.identity),
        budget,
      ),
    });
    const progress = new Progress(scheduled.seats);
    const playing: MatchInPlay = { scheduled, entrants, startOrder: this.startOrder++, progress, held: false };
    this.inPlay.set(match, playing);
    this.admission.started(entrants.map((entrant) => entrant.identity));
    for (const faults of this.faultStreaksOf(playing)) faults.started(playing.startOrder);

    match.subscribe((event) => {
      this.projection.observe(progress, event);
      if (event.type === 'status' && event.status.state === 'retrying' && event.status.throttled) {
        this.admission.throttled(entrants[event.status.side].identity);
      }
    });
    match.done
      .then((record) => this.settle(playing, record))
      .catch((error: unknown) => this.fail(error))
      .finally(() => {
        this.inPlay.delete(match);
        this.wake();
      });
  }

  private faultStreaksOf({ entrants }: MatchInPlay): FaultStreak[] {
    return [this.gameFaults, ...entrants.map((entrant) => entrant.faults)];
  }

  private settle(playing: MatchInPlay, summary: MatchSummary): void {
    this.schedule.settle(playing.scheduled, summary);
    for (const faults of this.faultStreaksOf(playing)) faults.ended();
    if (summary.outcome === 'void') this.blame(playing, summary);
    else this.credit(playing);
    for (const side of SIDES) {
      const { identity, faults } = playing.entrants[side];
      if (!faults.out) continue;
      this.schedule.withdraw(playing.scheduled.seats[side]);
      this.benched.push({ name: identity.name, cause: faults.lastCause });
    }
    this.onMatch(summary);
  }

  private credit(playing: MatchInPlay): void {
    for (const faults of this.faultStreaksOf(playing)) faults.good(playing.startOrder);
    this.projection.finish(playing.progress);
    this.admission.endedWell(playing.entrants.map((entrant) => entrant.identity));
  }

  private blame(playing: MatchInPlay, { voidCause, faultSide, reason, fighters }: MatchSummary): void {
    if (voidCause === 'stopped' || (voidCause === 'budget' && this.plan.budget.refused)) return;
    if (voidCause === 'slow-machine') this.admission.overloaded(this.inPlay.size);
    const side = voidCause === 'budget' ? biggerSpender(playing) : faultSide;
    const faults = side === null ? this.gameFaults : playing.entrants[side].faults;
    const cause = reason ?? 'Its matches were void.';
    faults.fault(playing.startOrder, side === null ? cause : cause.replace(`${fighters[side]}: `, ''));
  }
}
