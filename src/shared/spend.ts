import type { Spend } from './match';

export const NO_SPEND: Readonly<Spend> = { inputTokens: 0, outputTokens: 0, costUsd: 0, estimated: false };

/** About what providers charge for one game picture. */
export const PICTURE_TOKENS = 300;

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
