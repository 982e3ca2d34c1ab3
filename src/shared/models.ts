import type { Problem } from './errors';
import type { Entry } from './fighter';

/** Dollars for a million tokens. */
export interface Price {
  input: number;
  output: number;
  cachedInput?: number;
  cacheWrite?: number;
}

/** A model as its provider lists it. Null is unknown. */
export interface ListedModel {
  id: string;
  vision: boolean | null;
  price: Price | null;
}

export interface OfferedModel extends ListedModel {
  spec: string;
  /** The median reaction in this user's matches. */
  reactionMs: number | null;
}

/** A provider, or one custom server, and the models that can be called there. */
export interface ModelSource {
  /** The provider's id, or a custom server's URL. */
  id: string;
  provider: string;
  name: string;
  /** A URL, or Bedrock's region. */
  address: string;
  /** `unset`: it has no key, or is a local server that is not running. `cached`: the list is an earlier one. */
  state: 'unset' | 'listed' | 'cached' | 'failed';
  problem: Problem | null;
  key: KeyStatus;
  models: OfferedModel[];
}

export interface KeyStatus {
  /** Null when there is none. `aws` is a profile or access keys. */
  from: 'app' | 'variable' | 'aws' | null;
  required: boolean;
  variable: string;
}

export interface RosterFighter {
  id: number;
  entry: Entry;
}

export function describePrice(price: Price | null): string {
  if (!price) return 'unknown';
  if (price.input === 0 && price.output === 0) return 'free';
  const dollars = (amount: number): string => `$${amount.toFixed(amount < 0.1 ? 3 : 2)}`;
  return `${dollars(price.input)} / ${dollars(price.output)}`;
}
