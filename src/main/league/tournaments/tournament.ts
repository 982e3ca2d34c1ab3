import { describeError } from '../../../shared/errors';
import { FULL_HEALTH, type GameId, type GameState } from '../../../shared/game';
import type { MatchSummary } from '../../../shared/match';
import type { NamedStanding, TournamentState, TournamentView } from '../../../shared/tournament';
import type { GameProvider } from '../../match/game';
import { Series, type SeriesEnd } from '../series/series';
import { SpendingLimit } from '../spending/budget';
import type { Forecast } from '../spending/forecast';
import { estimateDuration, type PlanningDeps } from './planning';
import { namedStandings, spentOn, viewOf } from './report';
import type { SeedingDeps } from './seeding';
import { type Claim, type Closing, stateAfter, type TournamentPlan, type TournamentStore } from './stored-tournament';

export interface TournamentDeps extends PlanningDeps, SeedingDeps {
  games: Record<GameId, Pick<GameProvider, 'id' | 'capacity' | 'rulesVersion'>>;
  tournamentStore: TournamentStore;
  store: PlanningDeps['store'] & {
    matches: { all(filter: { series: string; asPlayed: true }): Iterable<MatchSummary> };
  };
}

/** Less play than this, as a share of the running matches, shows no pace yet. */
const LEAST_SHARE_PLAYED = 0.15;

function leadIn({ fighters: [first, second] }: GameState): number {
  return Math.abs(first.roundsWon - second.roundsWon + (first.health - second.health) / FULL_HEALTH);
}

/** One run of a tournament in this process, from its start or resumption until it ends. */
export class Tournament {
  /** Resolves when every match is stored and the claim is released. Rejects if the store failed. */
  readonly done: Promise<TournamentView>;
  private readonly series: Series;
  private readonly budget: SpendingLimit;
  private readonly playedBefore: number;
  private closing: Closing | null = null;
  private standings: NamedStanding[] | null = null;
  private named: TournamentPlan;
  private startedAt: number;
  private pausedAt: number | null = null;

  constructor(
    private readonly deps: TournamentDeps,
    readonly plan: TournamentPlan,
    private readonly claim: Claim,
    history: readonly MatchSummary[],
    private readonly forecasts: readonly Forecast[],
    waitAt?: number,
  ) {
    this.budget = new SpendingLimit({
      limit: plan.budget,
      owner: 'The tournament',
      remedy: 'Resume it with a higher one.',
      spent: spentOn(deps.tournamentStore, plan, history),
      onSpend: (spent) => this.series.guard(() => claim.recordSpent(spent)),
    });
    const concurrency = plan.oneAtATime ? 1 : plan.concurrency;
    this.series = new Series(deps, { ...plan, concurrency, waitAt, budget: this.budget, forecasts, history }, () => {
      this.standings = null;
    });
    this.named = plan;
    this.playedBefore = this.series.schedule.played;
    this.startedAt = deps.time.now();
    this.done = this.run();
  }

  get state(): TournamentState {
    if (this.closing) return stateAfter(this.plan, this.closing.ending);
    return this.series.paused ? 'paused' : 'running';
  }

  view(): TournamentView {
    const { series, closing } = this;
    // The stored plan has the fighters' names as they are now.
    if (!this.standings) this.named = this.deps.tournamentStore.find(this.plan.name)?.plan ?? this.plan;
    this.standings ??= namedStandings(this.named, series.schedule);
    return viewOf(this.named, series.schedule, this.budget.spent, {
      standings: this.standings,
      estimated: this.budget.estimated || series.schedule.estimated,
      state: this.state,
      reason: closing?.reason ?? null,
      benched: series.benched,
      secondsLeft: closing || series.measuring ? null : this.secondsLeft(),
      measuring: series.measuring,
      running: series.running().map((match) => {
        const { identities } = match.snapshot();
        const state = series.isFlatOut(identities) ? null : match.state();
        const lead = state && state.phase !== 'over' ? leadIn(state) : null;
        return { id: match.id, fighters: [identities[0].name, identities[1].name], lead };
      }),
    });
  }

  setPaused(paused: boolean): void {
    const now = this.deps.time.now();
    this.startedAt += now - (this.pausedAt ?? now);
    this.pausedAt = paused ? now : null;
    this.series.setPaused(paused);
  }

  stop(): void {
    this.series.stop();
  }

  private async run(): Promise<TournamentView> {
    let end: SeriesEnd;
    try {
      end = await this.series.run();
    } catch (error) {
      end = { ending: 'stalled', cause: describeError(error) };
    }
    this.closing = { ending: end.ending, reason: end.cause, benched: this.series.benched };
    try {
      await this.deps.tournamentStore.update({ plan: this.plan, closing: this.closing });
    } finally {
      this.claim.release();
    }
    return this.view();
  }

  /** From the play so far, so it falls only while games advance. */
  private secondsLeft(): number {
    const { schedule, underWay } = this.series;
    const done = schedule.played - this.playedBefore + underWay;
    const left = Math.max(0, schedule.matches - schedule.played - underWay);
    const elapsed = ((this.pausedAt ?? this.deps.time.now()) - this.startedAt) / 1000;
    if (done > LEAST_SHARE_PLAYED * this.series.running().length) return (elapsed / done) * left;
    return estimateDuration(this.deps, this.plan, this.forecasts, left);
  }
}
