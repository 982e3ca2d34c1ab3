import type { Amount } from '../../../shared/tournament';
import type { Charge } from '../../match/budget';

export const NOTHING: Readonly<Amount> = { usd: 0, tokens: 0 };

export function amountOf({ costUsd, inputTokens, outputTokens }: Charge): Amount {
  return costUsd === null ? { usd: 0, tokens: inputTokens + outputTokens } : { usd: costUsd, tokens: 0 };
}

export function combine(a: Amount, b: Amount, operation: (a: number, b: number) => number): Amount {
  return { usd: operation(a.usd, b.usd), tokens: operation(a.tokens, b.tokens) };
}

export function sum(amounts: readonly Amount[]): Amount {
  return amounts.reduce((total, amount) => combine(total, amount, (a, b) => a + b), NOTHING);
}

export function scaled({ usd, tokens }: Amount, factor: number): Amount {
  return { usd: usd * factor, tokens: tokens * factor };
}

export function average(amounts: readonly Amount[]): Amount {
  return scaled(sum(amounts), 1 / amounts.length);
}

export function mean(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0) / values.length;
}
