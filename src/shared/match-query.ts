import type { Conditions } from './conditions';
import type { GameId } from './game';
import type { ClockMode, MatchSummary } from './match';

export interface MatchFilter {
  /**
   * Every word must occur in a fighter's name, the series' name or the id, in any case. It may also hold `a vs b`,
   * a local date or month, a fighter's exact name in quotes, and `winner:a`.
   */
  text?: string;
  /** Exact names or keys, each of which must have fought. */
  fighters?: string[];
  /** An exact name or key. */
  winner?: string;
  /** Only the matches that count on this board. */
  board?: Conditions;
  game?: GameId;
  clock?: ClockMode;
  outcome?: MatchSummary['outcome'];
  series?: string;
}

export interface MatchQuery extends MatchFilter {
  offset?: number;
  /** 100 unless given. */
  limit?: number;
}

export interface MatchPage {
  /** Newest first. */
  matches: MatchSummary[];
  /** How many fit the query, on every page together. */
  total: number;
}
