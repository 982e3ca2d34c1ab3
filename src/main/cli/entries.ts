import { castIn } from '../../shared/cast';
import { UsageError } from '../../shared/errors';
import type { Entry } from '../../shared/fighter';
import { parseSpec, withOrders } from '../../shared/fighter-spec';
import { asksForOrders } from '../../shared/prompts/fighter-prompt';
import type { App } from '../app';
import { checkCast, findCharacter, withEngine } from '../match/cast';
import { identify } from '../match/identity';
import type { FighterFlags, MatchFlags } from './options';

/** The fighters that were typed, with the prompt and sampling options laid over each model's own. */
export async function entriesOf(app: App, typed: readonly string[], flags: FighterFlags): Promise<Entry[]> {
  const prompt = flags.prompt === undefined ? undefined : await app.promptStore.resolve(flags.prompt);
  return typed.map((name) => {
    const entry: Entry = app.roster.find(name)?.entry ?? { spec: name };
    const spec = parseSpec(entry.spec);
    if (spec.kind === 'human') throw new UsageError('A person cannot play in the terminal.', 'Open the app instead.');
    if (spec.kind === 'bot') return entry;
    if (spec.kind === 'program') return { ...entry, folder: process.cwd() };
    const sampling = {
      temperature: flags.temperature ?? entry.sampling?.temperature,
      maxTokens: flags.maxTokens ?? entry.sampling?.maxTokens,
      reasoning: flags.reasoning ?? entry.sampling?.reasoning,
      grammar: (spec.provider === 'local' && flags.grammar) || entry.sampling?.grammar,
    };
    // A prompt for standing orders implies them.
    const played = prompt && asksForOrders(prompt) ? withOrders(entry.spec, true) : entry.spec;
    const changed = { ...entry, spec: played, prompt: prompt ?? entry.prompt, sampling };
    // With other settings it is rated apart from the roster's fighter, so it loses that name.
    return identify(changed).key === identify(entry).key ? changed : { ...changed, nickname: undefined };
  });
}

/** The same, for a match: each with its character. */
export async function contestantsOf(app: App, typed: readonly string[], flags: MatchFlags): Promise<Entry[]> {
  const ids = flags.characters?.split(',').map((name) => findCharacter(flags.game, name).id) ?? [];
  if (ids.length > 1 && ids.length !== typed.length)
    throw new UsageError(`--characters has ${ids.length} names.`, 'Give one name for each fighter, or one for all.');
  const entries = (await entriesOf(app, typed, flags)).map((entry, index) =>
    castIn(flags, { ...entry, character: ids[index] ?? ids[0] }),
  );
  checkCast(withEngine(app.games, flags), entries);
  return entries;
}
