import { assumedPriceNote } from './display/tournament-words';
import type { Entry, PromptVersion } from './fighter';
import { formatCost, formatCount, formatDuration, formatPercent, formatSigned, plural } from './format';
import type { Pair } from './game';
import { DEFAULT_MATCH_OPTIONS, type MatchOptions } from './match';
import type { Amount, Ending, TournamentEstimate, WallMatch } from './tournament';

/** With this many matches, a 70% favourite is found more than nine times in ten. */
export const DEFAULT_DUEL_MATCHES = 120;
export const DUEL_MATCHES = { least: 2, most: 10_000 } as const;

/** One round a match gives the most evidence for the money. */
export const DUEL_OPTIONS: Readonly<MatchOptions> = { ...DEFAULT_MATCH_OPTIONS, rounds: 1 };

export interface DuelRequest {
  model: Entry;
  /** A, then B. */
  prompts: Pair<PromptVersion>;
  options: MatchOptions;
  seed?: number;
  /** The most to play. */
  matches?: number;
  concurrency?: number;
  budgetUsd?: number;
  tokenCap?: number;
}

export interface Evidence {
  /** B's share of the points, and its 95% interval. */
  share: number;
  low: number;
  high: number;
  /** `level` means that any difference is smaller than this duel set out to find. */
  finding: 'a' | 'b' | 'level' | null;
}

export interface DuelView extends Evidence {
  /** The series that its matches are stored under. */
  name: string;
  model: string;
  labels: Pair<string>;
  seed: number;
  state: 'running' | Ending;
  /** Why it stalled, or ran out of budget. */
  cause: string | null;
  maxMatches: number;
  /** B's share of each pair that counts, in the order drawn. */
  pairs: number[];
  /** Matches that have ended, whether or not their pair counts yet. */
  played: number;
  voided: number;
  spent: Amount;
  /** What was spent is an upper estimate. */
  estimated: boolean;
  budget: Amount;
  running: WallMatch[];
}

const CUT_SHORT: Readonly<Record<DuelView['state'], string>> = {
  running: 'Not settled yet',
  finished: 'No difference found',
  'out-of-budget': 'No difference found before the budget ran out',
  stopped: 'No difference found before it was stopped',
  stalled: 'The duel could not be played out',
};

const NO_RESULT: Readonly<Record<Ending, string>> = {
  finished: CUT_SHORT.stalled,
  'out-of-budget': 'The budget ran out before any result',
  stopped: 'Stopped before any result',
  stalled: CUT_SHORT.stalled,
};

export function duelHeadline({ finding, labels, state, pairs }: DuelView): string {
  if (finding === 'a') return `A (${labels[0]}) is stronger`;
  if (finding === 'b') return `B (${labels[1]}) is stronger`;
  if (pairs.length === 0) return state === 'running' ? 'Playing the first pair' : NO_RESULT[state];
  return CUT_SHORT[finding === 'level' ? 'finished' : state];
}

/** By how much, from the side of the winner, or else of B. */
export function duelMargin({ finding, share, low, high, pairs }: DuelView): string {
  if (pairs.length === 0) return 'No pair of matches has been completed.';
  const [name, own, least, most] = finding === 'a' ? ['A', 1 - share, 1 - high, 1 - low] : ['B', share, low, high];
  const interval = `95% interval ${formatPercent(least)} to ${formatPercent(most)}`;
  const points = `${name} took ${formatPercent(own)} of the points in ${plural(pairs.length * 2, 'match', 'matches')}`;
  // A clean sweep has no finite gap.
  if (!(finding === 'a' || finding === 'b') || own === 1) return `${points} (${interval}).`;
  return `${points} (${interval}), which is about ${formatSigned(400 * Math.log10(own / (1 - own)))} in rating.`;
}

/** A duel has one model, so it spends dollars or tokens and never both. */
export function describeSpending({ spent, budget, estimated }: DuelView): string {
  if (spent.tokens > 0)
    return `${estimated ? '≤' : ''}${formatCount(spent.tokens)} of ${formatCount(budget.tokens)} tokens`;
  return `${formatCost(spent.usd, estimated)} of ${formatCost(budget.usd)}`;
}

export function describeDuelBounds({ matches, seconds, spend, budget, priceAssumed }: TournamentEstimate): string {
  const length = `At most ${plural(matches, 'match', 'matches')}: about ${formatDuration(seconds)}`;
  const note = priceAssumed.length > 0 ? ` ${assumedPriceNote(priceAssumed)}` : '';
  if (spend.usd > 0) return `${length} and ${formatCost(spend.usd)}. The budget is ${formatCost(budget.usd)}.${note}`;
  if (spend.tokens === 0) return `${length}.`;
  return `${length} and ${formatCount(spend.tokens)} tokens. The cap is ${formatCount(budget.tokens)}.`;
}
