import { conditionsKey } from '../../shared/conditions';
import { SIDES } from '../../shared/game';
import { groupBy } from '../../shared/group-by';
import type { SideStats } from '../../shared/match';
import type { Edits } from '../league/boards/edits';
import type { StoredResults } from '../league/boards/results';
import { addMatch, emptyTotals } from '../league/insights/totals';
import { quotesIn, readStats } from './running-totals';
import { allRows, type Database, onlyRow } from './sql';

/** The running totals hold whole boards, so one tournament's are added up from its matches. */
export function tournamentTotals(
  db: Database,
  edits: Edits,
  tournament: string,
): Pick<StoredResults, 'boards' | 'fighters' | 'commonestQuotes'> {
  const matchesOf = 'matches JOIN boards ON boards.id = board WHERE series_name = ?';
  /** By `totalsId`. */
  const added: SideStats[][] = [];

  return {
    boards() {
      const sql = `SELECT conditions, total(rated) AS matches FROM ${matchesOf} GROUP BY board ORDER BY max(rated * seq) DESC`;
      const rows = allRows<{ conditions: string; matches: number }>(db, sql, tournament);
      return rows.map(({ conditions, matches }) => ({ id: JSON.parse(conditions), matches }));
    },
    fighters(board) {
      const sql = `SELECT seq, fighter0, fighter1 FROM ${matchesOf} AND rated AND conditions = ?`;
      const rows = allRows<Record<'seq' | 'fighter0' | 'fighter1', number>>(db, sql, tournament, conditionsKey(board));
      const seats = rows.flatMap((row) => {
        const { counted } = readStats(db, row.seq);
        return SIDES.map((side) => ({ id: row[`fighter${side}`], stats: counted[side] }));
      });
      return [...groupBy(seats, ({ id }) => id)]
        .sort(([a], [b]) => a - b)
        .map(([id, own]) => {
          const { identity } = onlyRow<{ identity: string }>(db, 'SELECT identity FROM fighters WHERE id = ?', id);
          const totals = emptyTotals();
          for (const { stats } of own) addMatch(totals, stats);
          const totalsId = added.push(own.map(({ stats }) => stats)) - 1;
          return { ...edits.fighter(JSON.parse(identity)), id, totalsId, totals };
        });
    },
    commonestQuotes(totalsId, kind, count) {
      const quotes = (added[totalsId] ?? []).flatMap(quotesIn).filter(([found]) => found === kind);
      return [...groupBy(quotes, ([, text]) => text)]
        .map(([text, { length }]) => ({ text, count: length }))
        .sort((a, b) => b.count - a.count || a.text.localeCompare(b.text))
        .slice(0, count);
    },
  };
}
