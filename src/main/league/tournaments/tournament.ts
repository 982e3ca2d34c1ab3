import { describeError } from '../../../shared/errors';
import { formatCost, formatCount } from '../../../shared/format';
import type { GameId } from '../../../shared/game';
import type { MatchSummary } from '../../../shared/match';
import type { NamedStanding, TournamentState, TournamentView } from '../../../shared/tournament';
import type { GameProvider } from '../../match/game';
import { Budget } from '../series/budget';
import { estimateSeconds } from '../series/estimate';
import { Series, type SeriesDeps, type SeriesEnd } from '../series/series';
import { estimateDuration } from './planning';
import { namedStandings, viewOf } from './report';
import type { Claim, Closing, TournamentPlan, TournamentStore } from './stored-tournament';

export interface TournamentDeps extends SeriesDeps {
  games: Record<GameId, Pick<GameProvider, 'capacity' | 'rulesVersion'>>;
  tournamentStore: TournamentStore;
  store: { matches: { all(filter: { series: string }): Iterable<MatchSummary> } };
}

/** One run of a tournament in this process, from its start or resumption until it ends. */
export class Tournament {
  /** Resolves when every match is stored and the claim is released. Rejects if the store failed. */
  readonly done: Promise<TournamentView>;
  private readonly series: Series;
  private readonly budget: Budget;
  private readonly playedBefore: number;
  private closing: Closing | null = null;
  private standings: NamedStanding[] | null = null;
  private startedAt: number;
  private pausedAt: number | null = null;

  constructor(
    private readonly deps: TournamentDeps,
    readonly plan: TournamentPlan,
    private readonly claim: Claim,
    history: readonly MatchSummary[],
  ) {
    const recorded = deps.tournamentStore.spent(plan);
    // The matches outlive a power cut, which the running total may not.
    const storedUsd = history.reduce((total, match) => total + (match.costUsd ?? 0), 0);
    this.budget = new Budget(plan.budget, { ...recorded, usd: Math.max(recorded.usd, storedUsd) }, claim.recordSpent);
    this.series = new Series(deps, { ...plan, budget: this.budget, history }, () => {
      this.standings = null;
    });
    this.playedBefore = this.series.schedule.played;
    this.startedAt = deps.time.now();
    deps.tournamentStore.update({ plan, closing: null });
    this.done = this.run();
  }

  get state(): TournamentState {
    return this.closing?.ending ?? (this.series.paused ? 'paused' : 'running');
  }

  view(): TournamentView {
    const { series, closing } = this;
    this.standings ??= namedStandings(this.plan, series.schedule);
    return viewOf(this.plan, series.schedule, this.budget.spent, {
      standings: this.standings,
      state: this.state,
      reason: closing?.reason ?? null,
      benched: series.benched,
      secondsLeft: closing ? null : this.secondsLeft(),
      running: series.running().map((match) => {
        const [first, second] = match.snapshot().identities;
        return { id: match.id, fighters: [first.name, second.name] };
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
    this.closing = { ending: end.ending, reason: end.cause ?? this.budgetReason(end), benched: this.series.benched };
    try {
      this.deps.tournamentStore.update({ plan: this.plan, closing: this.closing });
    } finally {
      this.claim.release();
    }
    return this.view();
  }

  private budgetReason({ ending }: SeriesEnd): string | null {
    if (ending !== 'out-of-budget') return null;
    const { usd, tokens } = this.plan.budget;
    return this.budget.exhausted === 'usd'
      ? `The budget of ${formatCost(usd)} is spent.`
      : `Fighters with no known price have used their ${formatCount(tokens)} tokens.`;
  }

  private secondsLeft(): number {
    const { played } = this.series.schedule;
    const elapsed = ((this.pausedAt ?? this.deps.time.now()) - this.startedAt) / 1000;
    const done = played - this.playedBefore;
    const left = Math.max(0, this.plan.matches - played);
    const running = this.series.running().length;
    // Matches in progress are half done, on average.
    const inProgress = running / 2;
    const measured = (elapsed / (done + inProgress)) * (left - inProgress);
    const estimated = estimateDuration(this.deps, this.plan, done + left) - elapsed;
    // The first matches to end are the short ones, so their pace counts only once a usual one has had time to end.
    const trustPace = done > 0 && (elapsed >= estimateSeconds(this.plan.options) || done > 2 * running);
    return Math.max(0, trustPace ? measured : estimated);
  }
}
