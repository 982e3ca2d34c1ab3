import type { GameBoardId } from '../../shared/boards';
import type { Side } from '../../shared/game';
import { TracedScoreboard } from '../league/ratings/elo-history';
import { type Database, onlyRow } from './sql';

export const ON_BOARD = 'game = ? AND clock = ? AND rules_version = ?';

export function placeOf({ game, clock, rulesVersion }: GameBoardId): string[] {
  return [game, clock, rulesVersion];
}

/** Reads one JSON value, which crosses from SQLite several times faster than a row for each match. */
function addResults<Key>(
  scoreboard: TracedScoreboard<Key>,
  db: Database,
  rows: string,
  ...values: (string | number)[]
): TracedScoreboard<Key> {
  const sql = `SELECT json_group_array(json_array(fighter0, fighter1, winner)) AS json
    FROM (SELECT fighter0, fighter1, winner FROM ${rows} ORDER BY seq)`;
  const results: [Key, Key, Side | null][] = JSON.parse(onlyRow<{ json: string }>(db, sql, ...values).json);
  for (const result of results) scoreboard.add(result[0], result[1], result[2]);
  return scoreboard;
}

const RATED_BETWEEN = `matches WHERE rated AND ${ON_BOARD} AND seq > ? AND seq < ?`;

export function importedScoreboard(db: Database): TracedScoreboard<string> {
  return addResults(new TracedScoreboard<string>(), db, 'imported_results');
}

/** The board as it stood when the match at `seq` was saved. The caller may add to it. */
export function scoreboardBefore(db: Database, id: GameBoardId, seq: number): TracedScoreboard<number> {
  return addResults(new TracedScoreboard<number>(), db, RATED_BETWEEN, ...placeOf(id), 0, seq);
}

/** A reader thread has one database, whose matches are only ever added to. */
const remembered = new Map<string, { scoreboard: TracedScoreboard<number>; lastSeq: number }>();

/** The board as it stands. Only the matches saved since the last call are read. */
export function currentScoreboard(db: Database, id: GameBoardId): TracedScoreboard<number> {
  const place = JSON.stringify(placeOf(id));
  const { scoreboard, lastSeq } = remembered.get(place) ?? { scoreboard: new TracedScoreboard<number>(), lastSeq: 0 };
  const { newest } = onlyRow<{ newest: number }>(db, 'SELECT coalesce(max(seq), 0) AS newest FROM matches');
  addResults(scoreboard, db, RATED_BETWEEN, ...placeOf(id), lastSeq, newest + 1);
  remembered.set(place, { scoreboard, lastSeq: newest });
  return scoreboard;
}
