import type { Pair, Side } from '../../shared/game';
import type { Decision, RenderedPrompt, Situation, Spend } from '../../shared/match';
import { type CountedOrder, type OrderEvent, ordersFrom } from '../../shared/order-log';
import { addSpend, NO_SPEND } from '../../shared/spend';

const INVENTIONS_RECALLED = { count: 3, characters: 40 };

/** A match's decisions, and what they cost. */
export class Ledger {
  readonly decisions: Decision[] = [];
  readonly orderLog: OrderEvent[] = [];
  private readonly totals: [Spend, Spend] = [NO_SPEND, NO_SPEND];

  get spend(): Pair<Spend> {
    return [...this.totals];
  }

  ordersOf(side: Side): CountedOrder[] {
    return ordersFrom(this.orderLog.filter((event) => event.side === side));
  }

  /** Gives that side's new total. */
  charge(side: Side, spend: Spend): Spend {
    this.totals[side] = addSpend(this.totals[side], spend);
    return this.totals[side];
  }

  /** What a fighter is told of its own replies. */
  memoryOf(side: Side): Pick<Situation, 'notes' | 'invented'> {
    const last = this.decisions.findLast((each) => each.side === side && each.totalMs !== null && each.fault === null);
    const { count, characters } = INVENTIONS_RECALLED;
    const unknown = last?.rejected.filter(({ reason }) => reason === 'unknown') ?? [];
    return {
      notes: this.decisions.findLast((each) => each.side === side && each.note)?.note ?? null,
      invented: [...new Set(unknown.map(({ text }) => text.slice(0, characters)))].slice(0, count),
    };
  }

  openDecision(side: Side, frame: number, situation: Situation, prompt: RenderedPrompt): Decision {
    const { moveFacts: _moveFacts, rules: _rules, ...state } = situation;
    const decision: Decision = {
      index: this.decisions.length,
      side,
      round: state.round,
      frame,
      state,
      prompt,
      reply: '',
      reasoning: '',
      moves: [],
      rejected: [],
      refusal: false,
      played: 0,
      fault: null,
      interrupted: false,
      stop: null,
      firstTokenMs: null,
      firstMoveMs: null,
      firstInputMs: null,
      totalMs: null,
      ...NO_SPEND,
    };
    this.decisions.push(decision);
    return decision;
  }
}
