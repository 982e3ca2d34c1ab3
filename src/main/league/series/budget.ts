import { UsageError } from '../../../shared/errors';
import type { Spend } from '../../../shared/match';
import type { Amount, TournamentEstimate } from '../../../shared/tournament';

export const NOTHING: Readonly<Amount> = { usd: 0, tokens: 0 };

export function amountOf({ costUsd, inputTokens, outputTokens }: Omit<Spend, 'estimated'>): Amount {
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

export function requireBudget({ spend, budget }: TournamentEstimate): void {
  if (spend.usd === 0 || budget.usd > 0) return;
  throw new UsageError('These fighters cost money, and the budget is $0.', 'Raise it, or enter free fighters.');
}

/** Asked before every request, so it is passed by no more than the requests in flight. */
export class Budget {
  constructor(
    readonly limit: Amount,
    public spent: Amount = NOTHING,
    private readonly onSpend: (spent: Amount) => void = () => {},
  ) {}

  /** Which of the two bounds has been reached. A bound of zero holds until something is spent against it. */
  get exhausted(): keyof Amount | null {
    const reached = (unit: keyof Amount): boolean => this.spent[unit] > 0 && this.spent[unit] >= this.limit[unit];
    if (reached('usd')) return 'usd';
    return reached('tokens') ? 'tokens' : null;
  }

  readonly maySpend = (): boolean => this.exhausted === null;

  add(spend: Spend): void {
    this.spent = sum([this.spent, amountOf(spend)]);
    this.onSpend(this.spent);
  }

  covers(more: Amount): boolean {
    const { usd, tokens } = sum([this.spent, more]);
    return usd <= this.limit.usd && tokens <= this.limit.tokens;
  }
}
