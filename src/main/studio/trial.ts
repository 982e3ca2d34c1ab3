import { type Problem, toProblem, UsageError } from '../../shared/errors';
import type { Entry, ModelSpec } from '../../shared/fighter';
import { parseSpec } from '../../shared/fighter-spec';
import { groupBy } from '../../shared/group-by';
import { compileFor, withPrompt } from '../../shared/prompts/fighter-prompt';
import { type CompiledPrompt, compilePrompt } from '../../shared/prompts/template';
import {
  type DrillsRequest,
  MAX_TRIAL_MODELS,
  renderScene,
  type Scene,
  type TrialAnswer,
  type TrialCell,
} from '../../shared/studio';
import type { Amount } from '../../shared/tournament';
import { type AskingDeps, askOnce } from '../agents/ask-once';
import type { Context } from '../context';
import { SpendingLimit } from '../league/spending/budget';
import { matchLimit } from '../league/spending/match-budget';
import { type Budget, OverBudget } from '../match/budget';
import type { PictureEncoder } from '../match/game';
import { ModelError } from '../match/model';

export interface TrialDeps extends AskingDeps {
  pictures: PictureEncoder;
}

interface Trial extends DrillsRequest {
  scene: Scene;
  signal: AbortSignal;
  onCell(cell: TrialCell): void;
}

export function modelSpecOf(entry: Entry): ModelSpec {
  const spec = parseSpec(entry.spec);
  if (spec.kind !== 'model') throw new UsageError(`${entry.spec} reads no prompt.`, 'Choose a model.');
  return spec;
}

/** What one try, one set of drills or one coaching may spend: as much as one match. */
export function studioBudget({ settings }: Pick<Context, 'settings'>, owner: string, expected?: Amount): Budget {
  const remedy = 'Raise the limit for a match in Settings, or choose a cheaper model.';
  return new SpendingLimit({ limit: matchLimit(settings(), expected), owner, remedy });
}

/** Asks each model once for each prompt. Nothing is sent if a prompt is faulty, and nothing is retried. */
export async function runTrial(deps: TrialDeps, { models, prompts, scene, signal, onCell }: Trial): Promise<void> {
  for (const { source, label } of prompts) compilePrompt(source, label);
  const entrants = models.map((entry, place) => ({ entry, place, spec: modelSpecOf(entry) }));
  const budget = studioBudget(deps, 'This try');

  async function ask(entry: Entry, { view }: ModelSpec, template: CompiledPrompt): Promise<TrialAnswer> {
    const { situation, frame } = scene;
    if (view === 'vision' && !frame) throw new UsageError('This decision has no picture left to show a vision model.');
    const picture = view === 'vision' && frame ? await deps.pictures.encode(frame) : undefined;
    const offered = [...situation.moves, ...situation.powerMoves];
    return askOnce(deps, {
      entry,
      prompt: renderScene(template, scene, view),
      offered,
      moveSet: scene.moveSet,
      picture,
      budget,
      signal,
    });
  }

  async function tryModel({ entry, place, spec }: (typeof entrants)[number]): Promise<void> {
    let lastingProblem: Problem | null = null;
    for (const [prompt, version] of prompts.entries()) {
      const fighter = withPrompt(entry, version);
      const template = compileFor(fighter);
      let outcome: TrialCell['outcome'];
      try {
        outcome = lastingProblem ? { problem: lastingProblem } : { answer: await ask(fighter, spec, template) };
      } catch (error) {
        outcome = { problem: toProblem(error) };
        const lasts = error instanceof OverBudget || (error instanceof ModelError && error.fault === 'permanent');
        if (lasts) lastingProblem = outcome.problem;
      }
      if (signal.aborted) return;
      onCell({ model: place, prompt, outcome });
    }
  }

  // Models that share a small server take turns, or each would be timed on the others' work.
  const queues = groupBy(entrants, ({ spec, place }) => {
    const { id, slots } = deps.models.lane(spec);
    return slots < MAX_TRIAL_MODELS ? id : place;
  });
  await Promise.all(
    Array.from(queues.values(), async (queue) => {
      for (const entrant of queue) await tryModel(entrant);
    }),
  );
}
