import { formatCost, formatCount } from '../../../shared/format';
import type { Amount } from '../../../shared/tournament';
import { type Budget, type Charge, OverBudget, type Reservation } from '../../match/budget';
import { amountOf, combine, NOTHING, sum } from './amount';

const UNITS = ['usd', 'tokens'] as const;

/** The bound that the amount would pass. What is free always fits. */
export function passed(room: Amount, amount: Amount): keyof Amount | undefined {
  return UNITS.find((unit) => amount[unit] > 0 && amount[unit] > room[unit]);
}

export interface BudgetTerms {
  limit: Amount;
  /** Who may spend it, as the subject of a sentence. */
  owner: string;
  remedy: string;
  /** Whatever is spent here counts there too. */
  within?: Budget;
  /** By an earlier run. */
  spent?: Amount;
  onSpend?(spent: Amount): void;
}

function describeLimit({ usd, tokens }: Amount, unit: keyof Amount): string {
  return unit === 'usd' ? formatCost(usd) : `${formatCount(tokens)} tokens`;
}

export function tooLittleLeft({ limit }: SpendingLimit, unit: keyof Amount): string {
  const bound = unit === 'usd' ? 'budget' : 'token cap';
  return `What is left of the ${bound} of ${describeLimit(limit, unit)} would not finish another match.`;
}

/** The one spending cap: of a match, and of the tournament, duel, booth or trial around it. */
export class SpendingLimit implements Budget {
  spent: Amount;
  /** Some of `spent` is the most that it could have been. */
  estimated = false;
  /** The bound that has turned a request away. */
  refused: keyof Amount | null = null;
  private largestRequest: Amount = NOTHING;
  /** The dearest request that a server billed above its bound, as one does that ignores the token cap. */
  private largestOverrun: Amount = NOTHING;
  private readonly reserved = new Set<Amount>();
  private readonly waiting = new Set<() => void>();

  constructor(private readonly terms: BudgetTerms) {
    this.spent = terms.spent ?? NOTHING;
  }

  get limit(): Amount {
    return this.terms.limit;
  }

  get left(): Amount {
    return combine(this.limit, this.spent, (limit, spent) => Math.max(0, limit - spent));
  }

  /** The bound that spending this much more would pass, given that the last request too must be reserved. */
  shortOf(more: Amount): keyof Amount | undefined {
    const needed = combine(more, this.largestRequest, (amount, request) => amount && amount + request);
    return passed(this.left, needed);
  }

  tryReserve(most: Charge): Reservation | null {
    const amount = this.cautious(most);
    if (!this.hasRoom(amount)) return null;
    const outer = this.terms.within?.tryReserve(most);
    return outer === null ? null : this.joined(amount, this.setAside(amount), outer);
  }

  async reserve(most: Charge, signal: AbortSignal): Promise<Reservation> {
    const amount = this.cautious(most);
    signal.throwIfAborted();
    while (!this.hasRoom(amount)) {
      const unit = passed(this.left, amount);
      if (unit) throw this.refuse(unit);
      await this.nextRelease(signal);
      signal.throwIfAborted();
    }
    const release = this.setAside(amount);
    try {
      return this.joined(amount, release, await this.terms.within?.reserve(most, signal));
    } catch (error) {
      release();
      throw error;
    }
  }

  private cautious(most: Charge): Amount {
    return combine(amountOf(most), this.largestOverrun, (amount, overrun) => amount && Math.max(amount, overrun));
  }

  private hasRoom(amount: Amount): boolean {
    const { usd, tokens } = sum([amount, ...this.reserved]);
    return !passed(this.left, { usd: amount.usd && usd, tokens: amount.tokens && tokens });
  }

  private setAside(amount: Amount): () => void {
    this.reserved.add(amount);
    this.largestRequest = combine(this.largestRequest, amount, Math.max);
    return () => {
      this.reserved.delete(amount);
      for (const wake of this.waiting) wake();
    };
  }

  private joined(reserved: Amount, release: () => void, outer: Reservation | undefined): Reservation {
    return {
      settle: (spend) => {
        const amount = amountOf(spend);
        this.spent = sum([this.spent, amount]);
        if (passed(reserved, amount)) this.largestOverrun = combine(this.largestOverrun, amount, Math.max);
        this.estimated ||= spend.estimated && spend.costUsd !== 0;
        release();
        outer?.settle(spend);
        this.terms.onSpend?.(this.spent);
      },
    };
  }

  private nextRelease(signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        this.waiting.delete(wake);
        signal.removeEventListener('abort', wake);
        resolve();
      };
      this.waiting.add(wake);
      signal.addEventListener('abort', wake);
    });
  }

  private refuse(unit: keyof Amount): OverBudget {
    this.refused = unit;
    const { owner, remedy, limit } = this.terms;
    return new OverBudget(`${owner} would pass its limit of ${describeLimit(limit, unit)}.`, remedy);
  }
}
