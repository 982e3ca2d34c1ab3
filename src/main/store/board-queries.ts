import type { GameBoardId } from '../../shared/boards';
import { conditionsKey } from '../../shared/conditions';
import type { Side } from '../../shared/game';
import type { WinRecord } from '../../shared/standings';
import type { StoredResults } from '../league/boards/results';
import type { Result } from '../league/ratings/result';
import { readEdits } from './edit-queries';
import { allRows, type Database, firstRow, onlyRow } from './sql';
import { tournamentTotals } from './tournament-totals';

const ON_BOARD = 'board = (SELECT id FROM boards WHERE conditions = ?)';

const COUNTS = 'seq NOT IN (SELECT seq FROM left_out)';

export function storedResults(db: Database, tournament?: string): StoredResults {
  const edits = readEdits(db);
  const inTournament = tournament === undefined ? [] : [tournament];
  const chosen = [ON_BOARD, ...inTournament.map(() => 'series_name = ?')].join(' AND ');
  const placeOf = (board: GameBoardId): string[] => [conditionsKey(board), ...inTournament];

  /** Reads one JSON value, which crosses from SQLite several times faster than a row for each match. */
  function resultsIn<Key>(columns: string, rows: string, ...values: (string | number)[]): Result<Key>[] {
    const sql = `SELECT json_group_array(json_array(${columns})) AS json
      FROM (SELECT ${columns} FROM ${rows} ORDER BY seq)`;
    return JSON.parse(onlyRow<{ json: string }>(db, sql, ...values).json);
  }

  return {
    voids(board) {
      const seat = (side: Side): string =>
        `SELECT fighter${side} AS fighter FROM matches WHERE outcome = 'void' AND ${chosen} AND ${COUNTS}
         AND rounds AND NOT has_human AND fighter0 != fighter1 AND fault_side IS NOT ${1 - side}`;
      const sql = `SELECT fighter, count(*) AS voids FROM (${seat(0)} UNION ALL ${seat(1)}) GROUP BY fighter`;
      const rows = allRows<{ fighter: number; voids: number }>(db, sql, ...placeOf(board), ...placeOf(board));
      return new Map(rows.map(({ fighter, voids }) => [fighter, voids]));
    },
    boards() {
      const played = allRows<{ conditions: string; matches: number }>(
        db,
        // A board is still listed when all of its matches are left out, so that it can say so.
        `SELECT conditions, (SELECT total(totals ->> 'matches') / 2 FROM fighter_totals WHERE board = boards.id) AS matches
         FROM boards WHERE matches > 0 OR id IN (SELECT board FROM left_out CROSS JOIN matches USING (seq) WHERE was_rated)
         ORDER BY (SELECT max(seq) FROM matches WHERE rated AND board = boards.id) DESC`,
      ).map(({ conditions, matches }) => ({ id: JSON.parse(conditions), matches }));
      const { matches } = onlyRow<{ matches: number }>(db, 'SELECT count(*) AS matches FROM imported_results');
      return matches > 0 ? [...played, { id: 'imported', matches }] : played;
    },
    fighters(board) {
      const rows = allRows<{ id: number; totalsId: number; identity: string; totals: string }>(
        db,
        `SELECT fighter AS id, fighter_totals.id AS totalsId, identity, totals
         FROM fighter_totals JOIN fighters ON fighters.id = fighter WHERE ${ON_BOARD} ORDER BY fighter`,
        conditionsKey(board),
      );
      return rows.map(({ identity, totals, ...ids }) => ({
        ...edits.fighter(JSON.parse(identity)),
        ...ids,
        totals: JSON.parse(totals),
      }));
    },
    omissions(board) {
      const sql = `SELECT count(*) AS leftOut FROM left_out CROSS JOIN matches USING (seq) WHERE was_rated AND ${chosen}`;
      return { tournament, leftOut: onlyRow<{ leftOut: number }>(db, sql, ...placeOf(board)).leftOut };
    },
    revision: () => JSON.stringify([tournament, edits.all]),
    newestSeq: () => onlyRow<{ seq: number }>(db, 'SELECT coalesce(max(seq), 0) AS seq FROM matches').seq,
    between: (board, ...seqs) =>
      resultsIn(
        'fighter0, fighter1, winner, margin, seed, fingerprint',
        `matches WHERE rated AND ${chosen} AND seq > ? AND seq < ?`,
        ...placeOf(board),
        ...seqs,
      ),
    imported: () => resultsIn('fighter0, fighter1, winner', 'imported_results'),
    ratedMatch(id) {
      const row = firstRow<{ conditions: string; seq: number }>(
        db,
        `SELECT seq, conditions FROM matches JOIN boards ON boards.id = board WHERE matches.id = ? AND rated`,
        id,
      );
      return (
        row && {
          board: JSON.parse(row.conditions),
          seq: row.seq,
        }
      );
    },
    humanRecords() {
      const seat = (mine: 0 | 1): string =>
        `SELECT fighter${mine} AS player, fighter${1 - mine} AS opponent, winner = ${mine} AS won
         FROM matches WHERE has_human AND outcome != 'void' AND ${COUNTS}`;
      const rows = allRows<WinRecord & { player: string; opponent: string }>(
        db,
        `WITH records AS MATERIALIZED (
           SELECT player, opponent, total(won) AS wins, total(NOT won) AS losses, total(won IS NULL) AS draws
           FROM (${seat(0)} UNION ALL ${seat(1)}) WHERE player != opponent GROUP BY player, opponent)
         SELECT players.identity AS player, opponents.identity AS opponent, wins, losses, draws
         FROM records JOIN fighters players ON players.id = player JOIN fighters opponents ON opponents.id = opponent
         WHERE players.identity ->> 'kind' = 'human' ORDER BY opponents.id`,
      );
      return rows.map((row) => ({
        ...row,
        player: edits.fighter(JSON.parse(row.player)).name,
        opponent: edits.fighter(JSON.parse(row.opponent)),
      }));
    },
    commonestQuotes(totalsId, kind, count) {
      const sql = 'SELECT text, count FROM quotes WHERE totals_id = ? AND kind = ? ORDER BY count DESC, text LIMIT ?';
      return allRows(db, sql, totalsId, kind, count);
    },
    ...(tournament !== undefined && tournamentTotals(db, edits, tournament)),
  };
}

/** The median reaction in each model's latest matches, in milliseconds, by `Identity.entry.spec`. */
export function readLatencies(db: Database): Map<string, number> {
  const sql = 'SELECT spec, median(value) AS ms FROM reactions, json_each(recent) GROUP BY spec';
  return new Map(allRows<{ spec: string; ms: number }>(db, sql).map(({ spec, ms }) => [spec, ms]));
}
