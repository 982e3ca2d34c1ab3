import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { GAME_IDS, GAMES } from '../../games/registry';
import { castFrom } from '../../shared/cast';
import {
  ARCADE_OPPONENT,
  BOT_VERSIONS,
  defaultSamplingFor,
  type Entry,
  type Identity,
  type ModelSpec,
  type PromptVersion,
  type Sampling,
} from '../../shared/fighter';
import { givesOrders, parseSpec, withOrders } from '../../shared/fighter-spec';
import { CATALOGUE } from '../../shared/local-models';
import { DEFAULT_MATCH_OPTIONS } from '../../shared/match';
import { describeSampling } from '../../shared/models';
import { defaultPromptFor, defaultTurnFor, promptFor } from '../../shared/prompts/fighter-prompt';
import { splitSections } from '../../shared/prompts/sections';
import { DEFAULT_TURN, FIRST_DEFAULT_TURN } from '../../shared/prompts/shipped';

export { parseSpec };

export function samplingOf(entry: Entry): Sampling {
  const { sampling } = entry;
  const usual = defaultSamplingFor(givesOrders(entry.spec));
  return {
    temperature: sampling?.temperature ?? usual.temperature,
    maxTokens: sampling?.maxTokens ?? usual.maxTokens,
    reasoning: sampling?.reasoning ?? usual.reasoning,
    grammar: sampling?.grammar ?? usual.grammar,
  };
}

/** With any character or Super Art but the default, it is another fighter. */
export function identify({ character: id, superArt, ...entry }: Entry): Identity {
  const identity = identifyPlayer(entry);
  const all = GAME_IDS.flatMap((game) => GAMES[game].characters);
  const character = all.find((found) => (id === undefined ? found.superArts.length > 0 : found.id === id));
  const isDefault = id === undefined || GAME_IDS.some((game) => GAMES[game].characters[0].id === id);
  const art = superArt === DEFAULT_MATCH_OPTIONS.superArt ? undefined : superArt;
  const cast = castFrom({ character: isDefault ? undefined : id, superArt });
  // People are not rated, and keep one record whomever they play.
  if ((isDefault && !art) || identity.kind === 'human') return { ...identity, entry: { ...identity.entry, ...cast } };
  const artName = art ? ` with ${character?.superArts[art - 1]}` : '';
  return {
    ...identity,
    key: [identity.key, character?.id ?? id, ...(art ? [art] : [])].join('/'),
    name: `${identity.name} as ${character?.name ?? id}${artName}`,
    entry: { ...identity.entry, ...cast },
  };
}

function identifyPlayer(entry: Entry): Identity {
  const spec = parseSpec(entry.spec);
  if (spec.kind === 'bot') {
    if (spec.bot === 'arcade')
      return { key: ARCADE_OPPONENT, name: ARCADE_OPPONENT, kind: spec.kind, entry: { spec: ARCADE_OPPONENT } };
    // No nickname for a bot, so that it can never pass for a model.
    const name = `bot:${spec.bot}`;
    const version = BOT_VERSIONS[spec.bot];
    return { key: version === 1 ? name : `${name}@${version}`, name, kind: spec.kind, version, entry: { spec: name } };
  }
  if (spec.kind === 'human') {
    const key = `human:${spec.player}`;
    return { key, name: spec.player, kind: spec.kind, entry: { spec: key } };
  }

  const typed = entry.spec.trim();
  if (spec.kind === 'program') {
    const { nickname, folder } = entry;
    // The prefix stays, so that it can never pass for a model.
    const name = `program:${(nickname ?? typed).replace(/^program:\s*/i, '')}`;
    const key = `program:${hashOf([spec.words, folder, spec.orders])}`;
    return { key, name, kind: spec.kind, entry: { spec: typed, nickname, folder } };
  }
  const file = ownFileOf(spec);
  const prompt = withInheritedTurn(promptFor(entry), defaultTurnFor(typed));
  const sampling = samplingOf(entry);
  const wording = wordingOf(prompt.source);
  const turn = wordingOf(prompt.inheritedTurn ?? FIRST_DEFAULT_TURN);
  // What release 0.1 did not hash is listed only where it differs, so that its fighters keep their keys.
  const additions = [
    turn !== wordingOf(FIRST_DEFAULT_TURN) && { turn },
    spec.orders && 'orders',
    entry.speaks && 'speaks',
  ].filter(Boolean);
  const key = hashOf([spec.provider, file ?? spec.model, spec.baseUrl, spec.view, wording, sampling, ...additions]);
  const differences = [
    wording !== wordingOf(defaultPromptFor(typed).source) && prompt.label,
    ...describeSampling(sampling, spec.orders),
  ].filter(Boolean);
  const name = entry.nickname ?? (differences.length > 0 ? `${typed} (${differences.join(', ')})` : typed);
  const anywhere =
    file && file !== spec.model ? { spec: withOrders(`local:${file}`, spec.orders), nickname: name } : { spec: typed };
  return { key, name, kind: 'model', entry: { ...entry, ...anywhere, prompt, sampling } };
}

/** The turn that a short prompt inherits travels with it, so a new default cannot change a fighter in a tournament. */
export function withInheritedTurn(prompt: PromptVersion, defaultTurn = DEFAULT_TURN): PromptVersion {
  const { inheritedTurn = defaultTurn, ...own } = prompt;
  return splitSections(own.source).turn ? own : { ...own, inheritedTurn };
}

/** A relative path would be another model in another working folder. */
function ownFileOf({ provider, model }: ModelSpec): string | null {
  return provider === 'local' && !CATALOGUE.some(({ id }) => id === model) ? resolve(model).trim() : null;
}

/** A prompt saved again by another editor is the same prompt. */
function wordingOf(source: string): string {
  return source.replace(/\r\n?/g, '\n').trim();
}

function hashOf(parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 20);
}
