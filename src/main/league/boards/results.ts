import type { BoardId, GameBoardId, NamedFighter, Omissions, Quote } from '../../../shared/boards';
import { conditionsKey } from '../../../shared/conditions';
import type { Identity } from '../../../shared/fighter';
import type { WinRecord } from '../../../shared/standings';
import { withDistinctNames } from '../distinct-names';
import type { Totals } from '../insights/totals';
import { TracedScoreboard } from '../ratings/elo-history';
import type { Result } from '../ratings/result';

export type QuoteKind = 'inventions' | 'refusals';

interface Totalled {
  id: number;
  totalsId: number;
  totals: Totals;
}

/** What the boards are made from. A match's `seq` is its place in the order of saving. */
export interface StoredResults {
  /** The one played last first. */
  boards(): { id: BoardId; matches: number }[];
  fighters(board: GameBoardId): (Identity & Totalled)[];
  /** By the fighter's id. Sparring, people's matches and a void that was the opponent's fault are left out. */
  voids(board: GameBoardId): Map<number, number>;
  omissions(board: GameBoardId): Omissions;
  /** While this stays the same, results are only added. */
  revision(): string;
  newestSeq(): number;
  /** Oldest first, without either end. */
  between(board: GameBoardId, afterSeq: number, beforeSeq: number): Result<number>[];
  imported(): Result<string>[];
  ratedMatch(id: string): { board: GameBoardId; seq: number } | undefined;
  /** Each person's record against each opponent, the opponents in the order in which they first fought. */
  humanRecords(): (WinRecord & { player: string; opponent: Identity })[];
  commonestQuotes(totalsId: number, kind: QuoteKind, count: number): Quote[];
}

export function fightersOn(results: StoredResults, board: GameBoardId): Map<number, NamedFighter & Totalled> {
  return new Map(withDistinctNames(results.fighters(board)).map((fighter) => [fighter.id, fighter]));
}

export function scoreboardOf<Key>(
  results: readonly Result<Key>[],
  scoreboard = new TracedScoreboard<Key>(),
): TracedScoreboard<Key> {
  for (const result of results) scoreboard.add(...result);
  return scoreboard;
}

/** A reader thread has one database. */
const remembered = new Map<string, { scoreboard: TracedScoreboard<number>; lastSeq: number; revision: string }>();

/** The board as it stands. Only the matches saved since the last call are read. */
export function currentScoreboard(results: StoredResults, board: GameBoardId): TracedScoreboard<number> {
  const key = conditionsKey(board);
  const revision = results.revision();
  const known = remembered.get(key)?.revision === revision ? remembered.get(key) : undefined;
  const lastSeq = results.newestSeq();
  const scoreboard = scoreboardOf(results.between(board, known?.lastSeq ?? 0, lastSeq + 1), known?.scoreboard);
  remembered.set(key, { scoreboard, lastSeq, revision });
  return scoreboard;
}
