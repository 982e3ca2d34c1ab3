import { defaultSamplingFor, type Entry, type PromptVersion } from '../fighter';
import { givesOrders, withOrders } from '../fighter-spec';
import { splitSections } from './sections';
import { DEFAULT_PROMPT, ORDERS_PROMPT } from './shipped';
import { type CompiledPrompt, compilePrompt } from './template';

const USES_ORDERS = /\{[{%][^{}]*\borders\b/;
const DEFINES_ORDERS = /\b(?:assign|capture)\s+orders\b/;

export function defaultPromptFor(spec: string): PromptVersion {
  return givesOrders(spec) ? ORDERS_PROMPT : DEFAULT_PROMPT;
}

export function promptFor({ spec, prompt }: Entry): PromptVersion {
  return prompt ?? defaultPromptFor(spec);
}

/** The turn that this fighter's prompt inherits if it has none. */
export function defaultTurnFor(spec: string): string {
  return splitSections(defaultPromptFor(spec).source).turn?.text ?? '';
}

/** Outside a match, a situation may be one of a fighter of the other kind. */
export function compileFor(entry: Entry): CompiledPrompt {
  const { source, label, inheritedTurn = defaultTurnFor(entry.spec) } = promptFor(entry);
  const { render } = compilePrompt(source, label, inheritedTurn);
  const orders = givesOrders(entry.spec);
  return { render: (situation) => render({ ...situation, orders: orders ? (situation.orders ?? []) : null }) };
}

/** Whether a prompt is written for standing orders, or for move lists. Null when it may serve either. */
export function asksForOrders({ source }: Pick<PromptVersion, 'source'>): boolean | null {
  if (USES_ORDERS.test(source) && !DEFINES_ORDERS.test(source)) return true;
  return splitSections(source).turn && !/\borders\b/i.test(source) ? false : null;
}

/** Changes how a model fights. A prompt that does not suit is dropped, and a default token cap follows. */
export function fightingWith(entry: Entry, orders: boolean): Entry {
  if (givesOrders(entry.spec) === orders) return entry;
  const { prompt, sampling, nickname: _, ...rest } = entry;
  const usualCap = defaultSamplingFor(!orders).maxTokens;
  const { maxTokens = usualCap, ...settings } = sampling ?? {};
  return {
    ...rest,
    spec: withOrders(entry.spec, orders),
    ...(prompt && asksForOrders(prompt) !== !orders && { prompt: { label: prompt.label, source: prompt.source } }),
    ...(sampling && { sampling: maxTokens === usualCap ? settings : sampling }),
  };
}

/** Gives a model a prompt, and with it the way of fighting that the prompt is written for. */
export function withPrompt(entry: Entry, prompt: PromptVersion): Entry {
  return { ...fightingWith(entry, asksForOrders(prompt) ?? givesOrders(entry.spec)), prompt };
}
