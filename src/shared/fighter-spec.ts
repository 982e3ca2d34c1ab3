import { UsageError } from './errors';
import { ARCADE_OPPONENT, BOTS, type FighterSpec, type ModelSpec, type View } from './fighter';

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
  if (provider === 'cpu') {
    if (rest.toLowerCase() === 'arcade') return { kind: 'bot', bot: 'arcade' };
    throw new UsageError(`There is no opponent named "${rest}".`, `Write ${ARCADE_OPPONENT}.`);
  }
  if (provider === 'bot') {
    const bot = BOTS.find((name) => name === rest.toLowerCase());
    if (!bot) throw new UsageError(`There is no bot named "${rest}".`, `Choose from: ${BOTS.join(', ')}.`);
    return { kind: 'bot', bot };
  }

  const view = viewOf(rest);
  const target = withView(rest, 'text');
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

/** Empty for text that names none. Unlike `parseSpec`, this and the functions below take half-typed text. */
export function providerOf(spec: string): string {
  return /^([\w-]+):/.exec(spec.trim())?.[1]?.toLowerCase() ?? '';
}

export function kindOf(spec: string): FighterSpec['kind'] {
  const provider = providerOf(spec);
  if (provider === 'cpu') return 'bot';
  return provider === 'bot' || provider === 'human' ? provider : 'model';
}

export function viewOf(spec: string): View {
  return /:vision$/i.test(spec.trim()) ? 'vision' : 'text';
}

export function withView(spec: string, view: View): string {
  return spec.trim().replace(/:(?:vision|text)$/i, '') + (view === 'vision' ? ':vision' : '');
}
