import { GAMES } from '../games/registry';
import { type Conditions, conditionsKey, describeSettings, engineOf, SETTINGS } from './conditions';
import type { Identity } from './fighter';
import { formatSigned, plural } from './format';
import type { UnusableCause } from './match';
import type { Move } from './moves';
import type { Places, Rating, Standing, WinRecord } from './standings';

export type GameBoardId = Conditions;
export type BoardId = GameBoardId | 'imported';

/** What is left out is as on the board played last, among those that fit the rest. */
export type GameBoardChoice = Partial<Conditions> & { engine?: string; tournament?: string };
export type BoardChoice = GameBoardChoice | 'imported';

export interface BoardListing {
  id: BoardId;
  matches: number;
  /** The game's rules have changed since, so no new match will join this board. */
  retired: boolean;
}

export interface NamedFighter {
  key: string;
  /** No two fighters of one board share it. */
  name: string;
  kind: Identity['kind'];
}

export interface BoardRow extends NamedFighter, Standing {
  /** Its matches that had no result, unless by the opponent's fault. */
  voids: number;
  reactionMs: number | null;
  costPerMatchUsd: number | null;
  /** That cost is an upper estimate. */
  costEstimated: boolean;
}

export interface LeaderboardRow extends BoardRow {
  /** Null for a bot. */
  amongModels: Places | null;
  /** Elo after a number of the board's matches, thinned for plotting. */
  history: [match: number, elo: number][];
  /** By the opponent's key. Only for the fighters that a matrix can show. */
  against: Record<string, WinRecord>;
}

export interface Omissions {
  /** Only its matches count. */
  tournament?: string;
  /** The matches that would count, had the user not taken them off the boards. */
  leftOut?: number;
}

export interface Leaderboard extends Omissions {
  id: BoardId;
  /** Mirror matches and repeats are not counted. */
  matches: number;
  /** Matches that were the same game as an earlier one. */
  repeats: number;
  /** Group by group, best first. */
  rows: LeaderboardRow[];
}

/** More than this cannot be read in one plot. */
export const MAX_PLOTTED_FIGHTERS = 50;

export interface RatingChange {
  /** Null for a newcomer to the board. */
  before: Pick<Standing, 'rating' | 'elo'> | null;
  after: Pick<Standing, 'rating' | 'low' | 'high' | 'elo'>;
}

export function formatRatingChange({ before, after }: RatingChange): string {
  return `${Math.round(after.rating)} (${before ? formatSigned(after.rating - before.rating) : 'new'})`;
}

/** From the player's side. */
export interface HumanRecord extends WinRecord {
  player: string;
  opponent: NamedFighter & { spec: string };
}

export interface Quote {
  text: string;
  count: number;
}

export type StyleLabel = 'aggressive' | 'defensive' | 'zoner' | 'one-trick' | 'balanced' | 'passive';

/** Shares run from 0 to 1. Null means that there was nothing to measure. */
export interface PlayStyle {
  label: StyleLabel;
  moveCounts: Record<Move, number>;
  moves: number;
  /** The share of moves that close in or strike. */
  aggression: number | null;
  blocking: number | null;
  repetition: number | null;
  hitRate: number | null;
  /** In game pixels. */
  distance: number | null;
}

export interface InsightRow extends NamedFighter {
  matches: number;
  rating: Rating;
  reactionMs: number | null;
  /** Of the moves that its replies listed. */
  inventionRate: number | null;
  inventions: Quote[];
  /** Of its replies. */
  refusalRate: number | null;
  refusals: Quote[];
  replies: number;
  /** The shares of those that gave no move, by cause. */
  unusable: Record<UnusableCause, number>;
  style: PlayStyle;
}

export interface ClockComparison extends NamedFighter {
  live: number;
  /** Shifted so that the fighters on both boards average the same on each. */
  paused: number;
  /** The two differ by more than their intervals allow. */
  clear: boolean;
}

export interface Insights extends Omissions {
  id: GameBoardId;
  rows: InsightRow[];
  clocks: ClockComparison[];
}

export interface ImportProblem {
  /** Null when it concerns the whole file. */
  line: number | null;
  message: string;
}

export interface ImportReport {
  imported: number;
  duplicates: number;
  problems: ImportProblem[];
}

export function describeImport({ imported, duplicates }: ImportReport): string {
  const added = imported > 0 ? `Imported ${plural(imported, 'match', 'matches')}.` : 'Nothing was imported.';
  return duplicates > 0 ? `${added} ${plural(duplicates, 'match was', 'matches were')} there already.` : added;
}

export function describeImportProblem({ line, message }: ImportProblem): string {
  return line === null ? message : `Line ${line}: ${message}`;
}

export function sameBoard(a: BoardId, b: BoardId): boolean {
  if (a === 'imported' || b === 'imported') return a === b;
  return conditionsKey(a) === conditionsKey(b);
}

export function boardTitle(id: BoardId): string {
  if (id === 'imported') return 'Imported from llm-colosseum';
  const engine = engineOf(id);
  return `${GAMES[id.game].title}${engine ? ` in ${engine.title}` : ''}, ${id.clock} clock, ${describeSettings(id)}`;
}

/** The one played last comes first, but today's rules come before earlier ones. */
export function boardsFitting(
  choice: GameBoardChoice,
  listings: readonly BoardListing[],
): (BoardListing & { id: GameBoardId })[] {
  const fits = (id: GameBoardId): boolean =>
    (['game', 'clock', 'rulesVersion', ...SETTINGS] as const).every(
      (name) => (choice[name] ?? id[name]) === id[name],
    ) &&
    (choice.engine === undefined || choice.engine === engineOf(id)?.id);
  return listings
    .flatMap(({ id, ...listing }) => (id !== 'imported' && fits(id) ? { id, ...listing } : []))
    .sort((a, b) => Number(a.retired) - Number(b.retired));
}

/** Bots still count towards the ratings; they only stop taking up places. */
export function withoutBots(board: Leaderboard): Leaderboard {
  const rows = board.rows.flatMap((row) => (row.amongModels ? { ...row, ...row.amongModels } : []));
  return { ...board, rows };
}
