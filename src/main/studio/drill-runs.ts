import type { DrillEstimate, DrillResult } from '../../shared/drills';
import { toProblem } from '../../shared/errors';
import type { Entry } from '../../shared/fighter';
import { groupBy } from '../../shared/group-by';
import { withPrompt } from '../../shared/prompts/fighter-prompt';
import { compilePrompt } from '../../shared/prompts/template';
import type { DrillNews, DrillsRequest } from '../../shared/studio';
import type { AskingDeps } from '../agents/ask-once';
import { MOST_AT_ONCE } from '../league/drills/answers';
import type { Drills } from '../league/drills/drills';
import { sum } from '../league/spending/amount';
import { matchLimit } from '../league/spending/match-budget';
import { modelSpecOf, studioBudget } from './trial';

type Deps = AskingDeps & { drills: Drills };

interface Run {
  model: number;
  prompt: number;
  entry: Entry;
  /** The version before is not paid for twice. */
  stored: DrillResult | null;
}

async function plan(
  { drills, settings }: Deps,
  { models, prompts }: DrillsRequest,
): Promise<{ runs: Run[]; estimate: DrillEstimate }> {
  for (const { source, label } of prompts) compilePrompt(source, label);
  const runs = await Promise.all(
    models.flatMap((chosen, model) =>
      prompts.map(async (version, prompt) => {
        const entry = withPrompt(chosen, version);
        return { model, prompt, entry, stored: prompt > 0 ? await drills.find({ entry }) : null };
      }),
    ),
  );
  const estimates = await Promise.all(
    runs.filter(({ stored }) => !stored).map(({ entry }) => drills.estimate({ entry })),
  );
  const spend = sum(estimates.map((each) => each.spend));
  const requests = estimates.reduce((total, each) => total + each.requests, 0);
  return { runs, estimate: { requests, spend, budget: matchLimit(settings(), spend) } };
}

export async function estimateDrills(deps: Deps, request: DrillsRequest): Promise<DrillEstimate> {
  return (await plan(deps, request)).estimate;
}

/** Drills each model on each prompt, within one budget. One model's fault does not stop another. */
export async function runDrills(
  deps: Deps,
  request: DrillsRequest,
  signal: AbortSignal,
  tell: (news: DrillNews) => void,
): Promise<void> {
  const { runs, estimate } = await plan(deps, request);
  const within = studioBudget(deps, 'This set of drills', estimate.spend);

  async function run({ model, prompt, entry, stored }: Run): Promise<void> {
    let answered = 0;
    const onAnswer = (): void => tell({ model, prompt, outcome: { answered: ++answered } });
    try {
      const result = stored ?? (await deps.drills.run({ entry }, { signal, within, onAnswer }));
      tell({ model, prompt, outcome: { result } });
    } catch (error) {
      if (!signal.aborted) tell({ model, prompt, outcome: { problem: toProblem(error) } });
    }
  }

  // One run fills a small server's slots, so those that share it take turns.
  const queues = groupBy(runs, ({ entry, model, prompt }) => {
    const { id, slots } = deps.models.lane(modelSpecOf(entry));
    return slots < MOST_AT_ONCE * runs.length ? id : `${model} ${prompt}`;
  });
  await Promise.all(
    Array.from(queues.values(), async (queue) => {
      for (const each of queue) await run(each);
    }),
  );
}
