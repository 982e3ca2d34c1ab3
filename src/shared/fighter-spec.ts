import { UsageError } from './errors';
import { ARCADE_OPPONENT, BOTS, type FighterSpec, type ModelSpec, type ProgramSpec, type View } from './fighter';
import { KINDS } from './fighter-kinds';

const MAX_SPEC_CHARACTERS = 2000;
const SPEC_FORMS = 'Write provider:model, such as openai:gpt-5.4-mini or bot:master. `ringside models` lists them.';
const PROGRAM_FORM = 'Write program:COMMAND, such as "program:python3 fighter.py".';
const CUSTOM_FORM = 'Write custom:MODEL@URL, such as custom:my-model@http://127.0.0.1:8080/v1.';
/** One of each, in either order. Any more are part of the model's name. */
const SUFFIXES = /(?::orders(?::vision|:text)?|(?::vision|:text)(?::orders)?)$/i;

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

  const target = bareSpec(rest);
  if (provider === 'program') return parseProgram(target, text);
  if (target === '') throw new UsageError(`"${text}" names no model.`, SPEC_FORMS);
  const place = provider === 'custom' ? parseCustom(target) : { model: target, baseUrl: null };
  const play = { view: viewOf(rest), orders: givesOrders(text) };
  return { kind: 'model', provider: provider === 'google' ? 'gemini' : provider, ...play, ...place };
}

/** A backslash is no escape, since it separates the folders of a Windows path. */
function parseProgram(command: string, text: string): ProgramSpec {
  const quoted = /"([^"]*)"|'([^']*)'/g;
  const words = command.match(/(?:"[^"]*"|'[^']*'|\S)+/g)?.map((word) => word.replace(quoted, '$1$2'));
  if (!words?.[0] || /["']/.test(command.replace(quoted, ''))) {
    throw new UsageError(`"${text}" has no command, or a quote that is not closed.`, PROGRAM_FORM);
  }
  if (viewOf(text) === 'vision') throw new UsageError('A program is sent no picture.', 'Drop `:vision`.');
  return { kind: 'program', words, orders: givesOrders(text) };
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
  return provider === 'bot' || provider === 'human' || provider === 'program' ? provider : 'model';
}

export function viewOf(spec: string): View {
  return /:vision/i.test(suffixesOf(spec)) ? 'vision' : 'text';
}

export function givesOrders(spec: string): boolean {
  return KINDS[kindOf(spec)].replies && /:orders/i.test(suffixesOf(spec));
}

/** The model alone, without the suffixes that say how it plays. */
export function bareSpec(spec: string): string {
  return spec.trim().replace(SUFFIXES, '');
}

export function withView(spec: string, view: View): string {
  return bareSpec(spec) + (view === 'vision' ? ':vision' : '') + (givesOrders(spec) ? ':orders' : '');
}

export function withOrders(spec: string, orders: boolean): string {
  return bareSpec(spec) + suffixesOf(spec).replace(/:orders/i, '') + (orders ? ':orders' : '');
}

function suffixesOf(spec: string): string {
  return SUFFIXES.exec(spec.trim())?.[0] ?? '';
}
