import { formatCost, formatCount } from '../format';
import { describePrice } from '../models';
import { ASSUMED_PRICE } from '../spend';
import type { Amount, TournamentEstimate, TournamentListing, TournamentView } from '../tournament';
import { describeRepeats } from './board-table';
import { upNext } from './bracket-words';

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

export function progressOf({ played, matches }: Pick<TournamentListing, 'played' | 'matches'>): string {
  return `${formatCount(played)} of ${formatCount(matches)}`;
}

function tokensOf({ tokens }: Amount): string {
  return `${COMPACT.format(tokens)} tokens`;
}

/** Tokens stand for the fighters whose price is unknown. */
export function describeAmount(amount: Amount, estimated = false): string {
  const dollars = formatCost(amount.usd, estimated);
  if (amount.tokens === 0) return dollars;
  const tokens = `${estimated ? '≤' : ''}${tokensOf(amount)}`;
  return amount.usd === 0 ? tokens : `${dollars} and ${tokens}`;
}

export const UPPER_ESTIMATE_NOTE =
  '≤ marks an upper estimate: a price is not known, or a provider did not report what it used.';

export function assumedPriceNote(models: readonly string[]): string {
  const subject = models.length > 2 ? `${models.length} of these models` : models.join(' or ');
  return `No price is known for ${subject}, so a cautious ${describePrice(ASSUMED_PRICE)} a million tokens is counted.`;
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

export const MEASURING_NOTE = 'Measuring how many requests the server answers at once, before the first match.';

/** Who leads a finished tournament and how sure that is, and what the standings leave out. */
export function verdictOf({ leader, repeats, bracket }: TournamentView): string {
  if (bracket) return bracket.champion === null ? (upNext(bracket) ?? '') : `${bracket.champion} is the champion.`;
  const left = repeats > 0 ? [`${describeRepeats(repeats)}.`] : [];
  if (!leader) return left.join('');
  const percent = Math.round(100 * leader.chance);
  const chance = percent > 99 ? 'over 99%' : `${percent}%`;
  const more = percent < 95 ? ' More matches would tell.' : '';
  return [`${leader.name} leads. The chance that it is the strongest is ${chance}.${more}`, ...left].join(' ');
}
