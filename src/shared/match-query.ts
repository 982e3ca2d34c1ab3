import type { GameId } from './game';
import type { ClockMode, MatchSummary } from './match';

export interface MatchFilter {
  /** Every word must occur in a fighter's name, the series' name or the id, in any case. */
  text?: string;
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
