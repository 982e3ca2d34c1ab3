import type { ModelSpec } from './fighter';
import type { Spend, Usage } from './match';
import type { Price } from './models';

export const NO_SPEND: Readonly<Spend> = { inputTokens: 0, outputTokens: 0, costUsd: 0, estimated: false };

/** About what providers charge for one game picture. */
export const PICTURE_TOKENS = 300;

/** For a hosted model whose price is not known. Few models cost more. */
export const ASSUMED_PRICE: Readonly<Price> = { input: 15, output: 75, assumed: true };

/** The name under which the settings keep the user's own price for a model. */
export function priceKey({ provider, model, baseUrl }: ModelSpec): string {
  return `${provider}:${model}${baseUrl ? `@${baseUrl}` : ''}`;
}

/** Null takes the model's price out. */
export function withPrice(prices: Record<string, Price>, key: string, price: Price | null): Record<string, Price> {
  const { [key]: _earlier, ...others } = prices;
  return price ? { ...others, [key]: price } : others;
}

/** A sum with an unknown part is unknown. */
export function addCosts(first: number | null, second: number | null): number | null {
  return first === null || second === null ? null : first + second;
}

export function addSpend(first: Spend, second: Spend): Spend {
  return {
    inputTokens: first.inputTokens + second.inputTokens,
    outputTokens: first.outputTokens + second.outputTokens,
    costUsd: addCosts(first.costUsd, second.costUsd),
    estimated: first.estimated || second.estimated,
  };
}

/** Tokenisers differ, but most give a token for about four bytes of UTF-8. */
export function estimateTokens(text: string): number {
  return Math.ceil(new TextEncoder().encode(text).length / 4);
}

export function costOf(price: Price | null, usage: Usage): number | null {
  if (!price) return null;
  const { inputTokens, outputTokens, cachedTokens = 0, cacheWriteTokens = 0 } = usage;
  const { input, output, cachedInput = input, cacheWrite = input } = price;
  const freshTokens = Math.max(0, inputTokens - cachedTokens - cacheWriteTokens);
  return (
    (freshTokens * input + cachedTokens * cachedInput + cacheWriteTokens * cacheWrite + outputTokens * output) / 1e6
  );
}
