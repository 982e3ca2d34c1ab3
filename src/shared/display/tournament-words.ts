import { formatCost, formatCount } from '../format';
import type { Amount, TournamentEstimate, TournamentListing, TournamentView } from '../tournament';

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

export function progressOf({ played, matches }: Pick<TournamentListing, 'played' | 'matches'>): string {
  return `${formatCount(played)} of ${formatCount(matches)}`;
}

function tokensOf({ tokens }: Amount): string {
  return `${COMPACT.format(tokens)} tokens`;
}

/** Tokens stand for the fighters whose price is unknown. */
export function describeAmount(amount: Amount): string {
  if (amount.tokens === 0) return formatCost(amount.usd);
  return amount.usd === 0 ? tokensOf(amount) : `${formatCost(amount.usd)} and ${tokensOf(amount)}`;
}

/** The part of the budget that this kind of spending counts against. Null when nothing is spent. */
export function describeBound(spend: Amount, budget: Amount): string | null {
  return (
    [spend.usd > 0 && formatCost(budget.usd), spend.tokens > 0 && tokensOf(budget)].filter(Boolean).join(' or ') || null
  );
}

export function budgetWarning({ spend, budget }: TournamentEstimate): string | null {
  if (spend.usd > budget.usd) return 'The budget may run out before the last match.';
  return spend.tokens > budget.tokens ? 'The token cap may be reached before the last match.' : null;
}

/** Those that neither a benching nor the tournament's ending already gives. */
export function otherVoidReasons({ voidReasons, reason, benched }: TournamentView): string[] {
  const given = [reason, ...benched.map(({ cause }) => cause)];
  return voidReasons.filter((fault) => !given.some((text) => text && fault.endsWith(text)));
}
