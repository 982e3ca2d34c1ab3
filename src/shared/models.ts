import type { Problem } from './errors';
import { defaultSamplingFor, type Entry, MAX_NICKNAME_CHARACTERS, type Sampling } from './fighter';
import { bareSpec, givesOrders, viewOf } from './fighter-spec';
import type { Rejection, ReplyStop, SentSettings, Spend } from './match';
import type { Move } from './moves';

export const MAX_ROSTER = 500;

/** Dollars for a million tokens. */
export interface Price {
  input: number;
  output: number;
  cachedInput?: number;
  cacheWrite?: number;
  /** A cautious stand-in for a price that is not known. */
  assumed?: true;
}

/** A model as its provider lists it. Null is unknown. */
export interface ListedModel {
  id: string;
  vision: boolean | null;
  price: Price | null;
  /** Closed to accounts that have not used it before. */
  legacy?: boolean;
}

export interface OfferedModel extends ListedModel {
  spec: string;
  /** The median reaction in this user's matches. */
  reactionMs: number | null;
}

/** A provider, one custom server or the in-app model, and the models that can be called there. */
export interface ModelSource {
  /** The provider's id, or a custom server's URL. */
  id: string;
  provider: string;
  name: string;
  /** A URL, or Bedrock's region. */
  address: string;
  /**
   * `no-key` and `not-running` are not set up. `unlisted` has not been asked yet. `cached` has an earlier list, and a
   * problem if a newer one could not be had.
   */
  state: 'no-key' | 'not-running' | 'unlisted' | 'listed' | 'cached' | 'failed';
  problem: Problem | null;
  /** Null for the in-app model. */
  key: KeyStatus | null;
  models: OfferedModel[];
}

/** All that the window learns of a key. */
export interface KeyStatus {
  /** Null when there is none. `aws` is a profile, access keys or a role. */
  from: 'app' | 'variable' | 'aws' | null;
  required: boolean;
  variable: string;
  /** Where to get one. */
  page?: string;
}

export interface RosterFighter {
  id: number;
  entry: Entry & { nickname: string };
}

/** One turn from the opening of a round. */
export interface TestTurn extends Spend {
  reply: string;
  reasoning: string;
  moves: Move[];
  /** Only from a fighter that gives standing orders. */
  orders?: string[];
  rejected: Rejection[];
  refusal: boolean;
  stop: ReplyStop;
  firstTokenMs: number | null;
  firstMoveMs: number | null;
  totalMs: number;
  sent: SentSettings;
}

export function describePrice(price: Price | null): string {
  if (!price) return 'unknown';
  if (price.input === 0 && price.output === 0) return 'free';
  const dollars = (amount: number): string => `$${amount.toFixed(amount < 0.1 ? 3 : 2)}`;
  return `${dollars(price.input)} / ${dollars(price.output)}`;
}

/** The settings that are not the defaults, in words. */
export function describeSampling({ temperature, maxTokens, reasoning, grammar }: Sampling, orders: boolean): string[] {
  const usual = defaultSamplingFor(orders);
  return [
    temperature !== usual.temperature && `temperature ${temperature}`,
    maxTokens !== usual.maxTokens && `${maxTokens} tokens`,
    reasoning !== usual.reasoning && `${reasoning} reasoning`,
    grammar && 'grammar',
  ].filter((difference) => difference !== false);
}

/** How a model's settings differ from the defaults. */
export function tweaksOf({ spec, prompt, sampling, speaks }: Entry): string[] {
  const orders = givesOrders(spec);
  return [
    ...(viewOf(spec) === 'vision' ? ['vision'] : []),
    ...(orders ? ['orders'] : []),
    ...(speaks ? ['talks'] : []),
    ...(prompt && prompt.label !== (orders ? 'orders' : 'default') ? [prompt.label] : []),
    ...describeSampling({ ...defaultSamplingFor(orders), ...sampling }, orders),
  ];
}

/** A model file goes by its own name: its folder would crowd that out of every label. */
export function withShortName(entry: Entry): Entry {
  const file = /^local:.*[\\/](.+)$/i.exec(bareSpec(entry.spec))?.[1];
  if (entry.nickname || !file) return entry;
  const tweaks = tweaksOf(entry);
  const name = `local:${file}${tweaks.length > 0 ? ` (${tweaks.join(', ')})` : ''}`;
  return name.length <= MAX_NICKNAME_CHARACTERS ? { ...entry, nickname: name } : entry;
}

/** Every word that was typed occurs in the text, in any order and letter case. */
export function searchFor(typed: string): (text: string) => boolean {
  const words = typed.toLowerCase().split(/\s+/).filter(Boolean);
  return (text) => {
    const lowered = text.toLowerCase();
    return words.every((word) => lowered.includes(word));
  };
}
