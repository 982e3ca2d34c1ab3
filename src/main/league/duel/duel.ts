import { randomBytes } from 'node:crypto';
import { castFrom } from '../../../shared/cast';
import { DEFAULT_DUEL_MATCHES, type DuelRequest, type DuelView } from '../../../shared/duel';
import { describeError, UsageError } from '../../../shared/errors';
import { KINDS } from '../../../shared/fighter-kinds';
import { bySide } from '../../../shared/game';
import type { MatchSummary } from '../../../shared/match';
import { withShortName } from '../../../shared/models';
import { withPrompt } from '../../../shared/prompts/fighter-prompt';
import { compilePrompt } from '../../../shared/prompts/template';
import { Series, type SeriesDeps, type SeriesEnd } from '../series/series';
import { SpendingLimit } from '../spending/budget';
import { type Planned, type PlanningDeps, planTournament, requireBudget } from '../tournaments/planning';
import { PairQueue } from './pair-queue';
import { SequentialTest } from './sequential-test';

/** Whatever is still running when the answer comes was paid for in vain. */
const CONCURRENCY = 12;

/** Its estimate holds if every match has to be played. */
interface DuelPlan extends Planned {
  request: DuelRequest;
}

/** A duel is planned and bounded as a round robin of two. Nothing is stored or sent. */
export async function planDuel(deps: PlanningDeps, request: DuelRequest): Promise<DuelPlan> {
  const { model, prompts, matches = DEFAULT_DUEL_MATCHES, concurrency = CONCURRENCY } = request;
  const entries = bySide((side) =>
    withShortName(withPrompt({ spec: model.spec, sampling: model.sampling, ...castFrom(model) }, prompts[side])),
  );
  for (const { source, label } of prompts) compilePrompt(source, label);
  const [a, b] = bySide((side) => deps.arena.identify(entries[side]));
  if (!KINDS[a.kind].readsPrompt) throw new UsageError(`${a.name} reads no prompt.`, 'Choose a model for the duel.');
  if (a.key === b.key) throw new UsageError('A and B have the same text.', 'Choose two different versions.');
  if (matches % 2 === 1) throw new UsageError('A duel is played in pairs.', 'Give an even number of matches.');
  const name = `duel-${randomBytes(4).toString('hex')}`;
  const format = 'round-robin';
  const planned = await planTournament(deps, { ...request, name, format, entries: [...entries], matches, concurrency });
  return { request, ...planned };
}

/** Plays version A against version B until the answer is known or a bound is reached. */
export class Duel {
  readonly done: Promise<DuelView>;
  private readonly series: Series;
  private readonly budget: SpendingLimit;
  private readonly test: SequentialTest;
  private readonly queue: PairQueue;
  private readonly pairs: number[] = [];
  private end: SeriesEnd | null = null;
  private voided = 0;

  constructor(
    deps: SeriesDeps,
    private readonly duel: DuelPlan,
    private readonly onPair: (view: DuelView) => void = () => {},
  ) {
    const { plan, forecasts } = duel;
    requireBudget(duel);
    this.budget = new SpendingLimit({ limit: plan.budget, owner: 'The duel', remedy: 'Give it a higher one.' });
    this.test = new SequentialTest(plan.matches);
    this.queue = new PairQueue(plan.field[1]?.key ?? '');
    this.series = new Series(deps, { ...plan, budget: this.budget, forecasts, history: [] }, (summary) =>
      this.count(summary),
    );
    this.done = this.run();
  }

  stop(): void {
    this.series.stop();
  }

  view(): DuelView {
    const { request, plan } = this.duel;
    return {
      ...this.test.evidence(),
      name: plan.name,
      model: request.model.spec,
      labels: bySide((side) => request.prompts[side].label),
      seed: plan.seed,
      state: this.end?.ending ?? 'running',
      cause: this.end?.cause ?? null,
      maxMatches: plan.matches,
      pairs: [...this.pairs],
      played: this.series.schedule.played,
      voided: this.voided,
      spent: this.budget.spent,
      estimated: this.budget.estimated,
      budget: this.budget.limit,
      running: this.series.running().map((match) => {
        const { identities } = match.snapshot();
        return { id: match.id, fighters: bySide((side) => identities[side].entry.prompt?.label ?? '') };
      }),
    };
  }

  private async run(): Promise<DuelView> {
    const { ending, cause } = await this.series
      .run()
      .catch((error: unknown): SeriesEnd => ({ ending: 'stalled', cause: describeError(error) }));
    this.end = this.test.evidence().finding
      ? { ending: 'finished', cause: null }
      : { ending, cause: this.series.benched[0]?.cause ?? cause };
    return this.view();
  }

  private count(summary: MatchSummary): void {
    if (summary.outcome === 'void' && summary.voidCause !== 'stopped') this.voided++;
    if (!summary.series) return;
    for (const score of this.queue.add(summary.series.slot, summary)) {
      if (this.test.evidence().finding) return;
      this.pairs.push(score);
      this.test.add(score);
      const view = this.view();
      this.onPair(view);
      if (view.finding) this.stop();
    }
  }
}
