import { formatCost, formatCount } from '../../shared/format';
import type { Pair, Side } from '../../shared/game';
import type { Decision, RenderedPrompt, Situation, Spend } from '../../shared/match';
import type { Settings } from '../../shared/settings';
import { addSpend, NO_SPEND } from '../../shared/spend';

/** A match's decisions, and what they cost. */
export class Ledger {
  readonly decisions: Decision[] = [];
  private readonly totals: [Spend, Spend] = [NO_SPEND, NO_SPEND];

  constructor(private readonly limits: Pick<Settings, 'matchBudgetUsd' | 'matchTokenCap'>) {}

  get spend(): Pair<Spend> {
    return [...this.totals];
  }

  /** Why no further request may be sent, if so. */
  get exhausted(): string | null {
    const { matchBudgetUsd, matchTokenCap } = this.limits;
    let knownCostUsd = 0;
    let unpricedTokens = 0;
    for (const { costUsd, inputTokens, outputTokens } of this.totals) {
      if (costUsd === null) unpricedTokens += inputTokens + outputTokens;
      else knownCostUsd += costUsd;
    }
    if (knownCostUsd < matchBudgetUsd && unpricedTokens < matchTokenCap) return null;
    const limit = knownCostUsd >= matchBudgetUsd ? formatCost(matchBudgetUsd) : `${formatCount(matchTokenCap)} tokens`;
    return `The match reached its limit of ${limit}. Raise it in Settings, or with the fight command's --budget or --token-cap.`;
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
