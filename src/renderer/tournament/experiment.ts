import { RingsideError } from '../../shared/errors';
import type { Entry } from '../../shared/fighter';
import { DEFAULT_MATCH_OPTIONS } from '../../shared/match';
import type { OfferedModel } from '../../shared/models';
import { CLASSIC_PROMPT } from '../../shared/prompts/shipped';
import { loadCatalogue, useCatalogue } from '../models/catalogue-store';
import { isModel } from '../models/entries';
import { useDraft } from './tournament-store';

const EXPERIMENT = { models: 14, matches: 314 };

/** Those that have fought here come first, since they are known to answer. Then the cheapest. */
function byPromise(a: OfferedModel, b: OfferedModel): number {
  const price = (model: OfferedModel): number => model.price?.input ?? Number.MAX_VALUE;
  return Number(a.reactionMs === null) - Number(b.reactionMs === null) || price(a) - price(b);
}

/** Fills the form with the 2024 experiment, keeping the models already chosen and making them up to fourteen. */
export async function draftExperiment(): Promise<void> {
  await loadCatalogue();
  const { sources, roster } = useCatalogue.getState();
  const offered = (sources ?? []).flatMap(({ models }) => models).filter(({ legacy }) => !legacy);
  const { entries, options } = useDraft.getState();
  const chosen = entries.filter(isModel).map(({ spec }) => spec);
  const others = [...roster.map(({ entry }) => entry).filter(isModel), ...offered.sort(byPromise)].map(
    ({ spec }) => spec,
  );
  const specs = [...new Set([...chosen, ...others])].slice(0, Math.max(EXPERIMENT.models, chosen.length));
  if (specs.length < 2) {
    throw new RingsideError('The experiment needs at least two models.', 'Add a provider on the Models screen.');
  }
  useDraft.setState({
    entries: specs.map((spec): Entry => ({ spec, prompt: CLASSIC_PROMPT })),
    format: 'random',
    matches: EXPERIMENT.matches,
    options: { ...DEFAULT_MATCH_OPTIONS, game: options.game, rounds: 1 },
  });
}
