import type { Pair, Side } from '../../shared/game';
import type { Decision, RenderedPrompt, Situation, Spend } from '../../shared/match';
import { addSpend, NO_SPEND } from '../../shared/spend';

/** A match's decisions, and what they cost. */
export class Ledger {
  readonly decisions: Decision[] = [];
  private readonly totals: [Spend, Spend] = [NO_SPEND, NO_SPEND];

  get spend(): Pair<Spend> {
    return [...this.totals];
  }

  /** Gives that side's new total. */
  charge(side: Side, spend: Spend): Spend {
    this.totals[side] = addSpend(this.totals[side], spend);
    return this.totals[side];
  }

  openDecision(side: Side, frame: number, state: Situation, prompt: RenderedPrompt): Decision {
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
