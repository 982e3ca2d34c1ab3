import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { UsageError } from '../../shared/errors';
import {
  BOTS,
  DEFAULT_SAMPLING,
  type Entry,
  type FighterSpec,
  type Identity,
  type ModelSpec,
  type Sampling,
} from '../../shared/fighter';
import { CATALOGUE } from '../../shared/local-models';
import { describeSampling } from '../../shared/models';
import { DEFAULT_PROMPT } from '../../shared/prompts/shipped';

const MAX_SPEC_CHARACTERS = 2000;
const SPEC_FORMS = 'Write provider:model, such as openai:gpt-5.4-mini or bot:master. `ringside models` lists them.';
const CUSTOM_FORM = 'Write custom:MODEL@URL, such as custom:my-model@http://127.0.0.1:8080/v1.';

export function parseSpec(typed: string): FighterSpec {
  const text = typed.trim();
  if (text.length > MAX_SPEC_CHARACTERS || /\p{Cc}/u.test(text)) {
    throw new UsageError(`A fighter is one line of at most ${MAX_SPEC_CHARACTERS} characters.`, SPEC_FORMS);
  }
  const [, prefix, rest] = /^([\w-]+):\s*(\S.*)$/s.exec(text) ?? [];
  if (!prefix || !rest) throw new UsageError(`"${text}" is not a fighter.`, SPEC_FORMS);

  const provider = prefix.toLowerCase();
  if (provider === 'human') return { kind: 'human', player: rest };
  if (provider === 'bot') {
    const bot = BOTS.find((name) => name === rest.toLowerCase());
    if (!bot) throw new UsageError(`There is no bot named "${rest}".`, `Choose from: ${BOTS.join(', ')}.`);
    return { kind: 'bot', bot };
  }

  const view = /:vision$/i.test(rest) ? 'vision' : 'text';
  const target = rest.replace(/:(?:vision|text)$/i, '');
  if (target === '') throw new UsageError(`"${text}" names no model.`, SPEC_FORMS);
  const place = provider === 'custom' ? parseCustom(target) : { model: target, baseUrl: null };
  return { kind: 'model', provider: provider === 'google' ? 'gemini' : provider, view, ...place };
}

function parseCustom(target: string): Pick<ModelSpec, 'model' | 'baseUrl'> {
  const [, model, address] = /^(.+?)@(https?:\/\/.*)$/is.exec(target) ?? [];
  const url = address && URL.canParse(address) ? new URL(address) : null;
  if (!model || !url) throw new UsageError('A custom fighter needs a model and an http(s) URL.', CUSTOM_FORM);
  // The specification becomes the fighter's name, which is stored, shown and exported.
  if (url.username || url.password || url.search || url.hash) {
    throw new UsageError(
      'A custom URL cannot hold a password or a query.',
      'Put the key in CUSTOM_API_KEY, or in Settings.',
    );
  }
  return { model, baseUrl: url.href.replace(/(?:\/chat\/completions)?\/*$/, '') };
}

export function samplingOf(entry: Entry): Sampling {
  const { sampling } = entry;
  return {
    temperature: sampling?.temperature ?? DEFAULT_SAMPLING.temperature,
    maxTokens: sampling?.maxTokens ?? DEFAULT_SAMPLING.maxTokens,
    reasoning: sampling?.reasoning ?? DEFAULT_SAMPLING.reasoning,
    grammar: sampling?.grammar ?? DEFAULT_SAMPLING.grammar,
  };
}

export function identify(entry: Entry): Identity {
  const spec = parseSpec(entry.spec);
  if (spec.kind !== 'model') {
    // No nickname for a bot, so that it can never pass for a model.
    const key = spec.kind === 'bot' ? `bot:${spec.bot}` : `human:${spec.player}`;
    return { key, name: spec.kind === 'bot' ? key : spec.player, kind: spec.kind, entry: { spec: key } };
  }

  const typed = entry.spec.trim();
  const file = ownFileOf(spec);
  const prompt = entry.prompt ?? DEFAULT_PROMPT;
  const sampling = samplingOf(entry);
  const wording = wordingOf(prompt.source);
  const key = createHash('sha256')
    .update(JSON.stringify([spec.provider, file ?? spec.model, spec.baseUrl, spec.view, wording, sampling]))
    .digest('hex')
    .slice(0, 20);
  const differences = [
    wording !== wordingOf(DEFAULT_PROMPT.source) && prompt.label,
    ...describeSampling(sampling),
  ].filter(Boolean);
  const name = entry.nickname ?? (differences.length > 0 ? `${typed} (${differences.join(', ')})` : typed);
  const anywhere = file && file !== spec.model ? { spec: `local:${file}`, nickname: name } : { spec: typed };
  return { key, name, kind: 'model', entry: { ...entry, ...anywhere, prompt, sampling } };
}

/** A relative path would be another model in another working folder. */
function ownFileOf({ provider, model }: ModelSpec): string | null {
  return provider === 'local' && !CATALOGUE.some(({ id }) => id === model) ? resolve(model).trim() : null;
}

/** A prompt saved again by another editor is the same prompt. */
function wordingOf(source: string): string {
  return source.replace(/\r\n?/g, '\n').trim();
}
