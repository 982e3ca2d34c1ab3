import { createReadStream } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { basename, dirname, extname, resolve, sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { toProblem, UsageError } from '../../shared/errors';
import type { Entry, PromptVersion } from '../../shared/fighter';
import { kindOf, parseSpec } from '../../shared/fighter-spec';
import { formatCost, formatCount } from '../../shared/format';
import { DEFAULT_MATCH_OPTIONS } from '../../shared/match';
import type { TournamentBounds, TournamentRequest } from '../../shared/tournament';
import type { Tournaments } from '../league/tournaments/tournaments';
import { checkCast, findCharacter } from '../match/cast';
import type { Arena } from '../match/running-match';
import type { Models } from '../models/models';
import { providerOf } from '../models/providers';
import { readPromptFile } from '../studio/prompt-file';
import type { PromptStore } from '../studio/prompt-library';
import { type ExperimentFighter, parseExperiment } from './experiment-file';

/** Room for the largest field, each with the longest prompt. */
const MOST_MEGABYTES = 16;
const PROMPT_ENDINGS = ['.txt', '.md', '.liquid'];

interface Deps {
  arena: Pick<Arena, 'identify'>;
  models: Pick<Models, 'endpoint'>;
  tournaments: Pick<Tournaments, 'estimate'>;
  promptStore: Pick<PromptStore, 'find'>;
}

export interface Experiment {
  request: TournamentRequest;
  /** What it would do that the user must first agree to, such as "send your key to example.com". */
  needsConsent: string[];
}

/** `overrides` are the user's own, and need no consent. */
export async function openExperiment(
  deps: Deps,
  path: string,
  overrides: TournamentBounds & Pick<TournamentRequest, 'name' | 'seed'> = {},
): Promise<Experiment> {
  const { experiment, errorAt } = parseExperiment(await readText(path), basename(path));
  const { fighters, name, format, matches, seed, concurrency, budgetUsd, tokenCap, oneAtATime, ...conditions } =
    experiment;
  const options = { ...DEFAULT_MATCH_OPTIONS, ...conditions };
  async function at<Result>(place: PropertyKey[], work: () => Result | Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      const { message, remedy } = toProblem(error);
      throw errorAt(place, message, remedy);
    }
  }

  await at(['engine'], () => checkCast(options, []));
  const entries: Entry[] = [];
  const keys = new Set<string>();
  for (const [place, fighter] of fighters.entries()) {
    const prompt = await at(['fighters', place, 'prompt'], () => promptOf(deps, fighter, dirname(path)));
    await at(['fighters', place], () => {
      const character = fighter.character && findCharacter(options.game, fighter.character).id;
      const folder = kindOf(fighter.spec) === 'program' ? resolve(dirname(path), fighter.folder ?? '') : undefined;
      const entry = { ...entryOf(fighter), character, prompt, folder };
      checkCast(options, [entry]);
      const { key, name: fighterName } = deps.arena.identify(entry);
      if (keys.has(key))
        throw new UsageError(`${fighterName} is entered twice.`, 'Enter it once, or change a setting.');
      keys.add(key);
      entries.push(entry);
    });
  }

  const own = Object.fromEntries(Object.entries(overrides).filter(([, value]) => value !== undefined));
  const request = {
    name,
    format,
    matches,
    seed,
    concurrency,
    budgetUsd,
    tokenCap,
    oneAtATime,
    entries,
    options,
    ...own,
  };
  const { spend, budget } = await deps.tournaments.estimate({ ...request, budgetUsd: undefined, tokenCap: undefined });
  const raises = (key: 'budgetUsd' | 'tokenCap', usual: number): boolean =>
    !(key in own) && (request[key] ?? 0) > usual;
  const needsConsent = [
    ...new Set(entries.flatMap((entry) => risksOf(deps, entry))),
    spend.usd > 0 &&
      raises('budgetUsd', budget.usd) &&
      `spend up to ${formatCost(budgetUsd ?? 0)}, where the default is ${formatCost(budget.usd)}`,
    spend.tokens > 0 &&
      raises('tokenCap', budget.tokens) &&
      `use up to ${formatCount(tokenCap ?? 0)} tokens, where the default is ${formatCount(budget.tokens)}`,
  ].filter((risk) => risk !== false);
  return { request, needsConsent };
}

async function readText(path: string): Promise<string> {
  const most = MOST_MEGABYTES * 1e6;
  const bytes = await buffer(createReadStream(path, { end: most })).catch((error: unknown) => {
    throw new UsageError(`${path} cannot be read: ${toProblem(error).message}.`, 'Choose an experiment file.');
  });
  if (bytes.length > most) throw new UsageError(`${path} is over ${MOST_MEGABYTES} MB.`, 'Choose an experiment file.');
  return legacyHookDecode(bytes);
}

function entryOf(fighter: ExperimentFighter): Entry {
  const { prompt, promptText, inheritedTurn, temperature, maxTokens, reasoning, grammar, ...entry } = fighter;
  return { ...entry, sampling: { temperature, maxTokens, reasoning, grammar } };
}

async function promptOf(
  { promptStore }: Deps,
  { prompt, promptText, inheritedTurn }: ExperimentFighter,
  folder: string,
): Promise<PromptVersion | undefined> {
  if (promptText !== undefined) return { label: prompt ?? 'experiment', source: promptText, inheritedTurn };
  if (prompt === undefined) return undefined;
  if (!PROMPT_ENDINGS.includes(extname(prompt).toLowerCase())) {
    const found = promptStore.find(prompt);
    if (found) return found;
    const remedy = `Name one from the library, or a ${PROMPT_ENDINGS.join(', ')} file. The text itself goes in promptText.`;
    throw new UsageError(`No prompt is named "${prompt}".`, remedy);
  }
  // A prompt is sent to a model, so someone else's experiment must not be able to name just any file.
  const file = await realpath(resolve(folder, prompt)).catch(() => '');
  if (file.startsWith((await realpath(folder)) + sep)) return readPromptFile(file);
  throw new UsageError(`There is no file "${prompt}" in the experiment's folder.`, 'Put the prompt beside it.');
}

/** A key that was entered in the app is only ever sent to the address that it was entered for. */
function risksOf({ models }: Deps, entry: Entry): string[] {
  const spec = parseSpec(entry.spec);
  if (spec.kind === 'program')
    return [`run the program ${JSON.stringify(spec.words)} in ${JSON.stringify(entry.folder)}`];
  if (spec.kind !== 'model' || !spec.baseUrl) return [];
  const { keyFrom, name, provider } = models.endpoint(providerOf(spec.provider), spec.baseUrl);
  return keyFrom === 'variable' ? [`send the key in ${provider.keyVariables[0]} to ${name}`] : [];
}
