import { formatCost, formatCount } from '../../../shared/format';
import type { Amount } from '../../../shared/tournament';
import { type Budget, type Charge, OverBudget, type Reservation } from '../../match/budget';
import { amountOf, NOTHING, sum } from './amount';

const UNITS = ['usd', 'tokens'] as const;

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

/** The one spending cap: of a match, and of the tournament, duel, booth or trial around it. */
export class SpendingLimit implements Budget {
  spent: Amount;
  /** Some of `spent` is the most that it could have been. */
  estimated = false;
  private readonly reserved = new Set<Amount>();
  private readonly waiting = new Set<() => void>();

  constructor(private readonly terms: BudgetTerms) {
    this.spent = terms.spent ?? NOTHING;
  }

  get limit(): Amount {
    return this.terms.limit;
  }

  /** The bound that spending this much more would pass. What is free always fits. */
  passedBy(more: Amount): keyof Amount | undefined {
    return UNITS.find((unit) => more[unit] > 0 && this.spent[unit] + more[unit] > this.limit[unit]);
  }

  tryReserve(most: Charge): Reservation | null {
    const amount = amountOf(most);
    if (!this.hasRoom(amount)) return null;
    const outer = this.terms.within?.tryReserve(most);
    return outer === null ? null : this.joined(this.setAside(amount), outer);
  }

  async reserve(most: Charge, signal: AbortSignal): Promise<Reservation> {
    const amount = amountOf(most);
    signal.throwIfAborted();
    while (!this.hasRoom(amount)) {
      const unit = this.passedBy(amount);
      if (unit) throw this.refusal(unit);
      await this.nextRelease(signal);
      signal.throwIfAborted();
    }
    const release = this.setAside(amount);
    try {
      return this.joined(release, await this.terms.within?.reserve(most, signal));
    } catch (error) {
      release();
      throw error;
    }
  }

  private hasRoom(amount: Amount): boolean {
    const { usd, tokens } = sum([amount, ...this.reserved]);
    return !this.passedBy({ usd: amount.usd && usd, tokens: amount.tokens && tokens });
  }

  private setAside(amount: Amount): () => void {
    this.reserved.add(amount);
    return () => {
      this.reserved.delete(amount);
      for (const wake of this.waiting) wake();
    };
  }

  private joined(release: () => void, outer: Reservation | undefined): Reservation {
    return {
      settle: (spend) => {
        this.spent = sum([this.spent, amountOf(spend)]);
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

  private refusal(unit: keyof Amount): OverBudget {
    const { owner, remedy, limit } = this.terms;
    const bound = unit === 'usd' ? formatCost(limit.usd) : `${formatCount(limit.tokens)} tokens`;
    return new OverBudget(`${owner} reached its limit of ${bound}.`, remedy);
  }
}
