import { KINDS } from '../../shared/fighter-kinds';
import { type Pair, SIDES } from '../../shared/game';
import type { SideStats } from '../../shared/match';
import type { QuoteKind } from '../league/boards/results';
import { addMatch, emptyTotals, type Totals } from '../league/insights/totals';
import type { PackedMatch } from './packed-match';
import { type Database, execute, firstRow, onlyRow } from './sql';

const REACTIONS_KEPT = 25;
const MAX_QUOTE_CHARACTERS = 200;

/** Keeps the sums that spare the boards from reading every match. */
export function addToTotals(
  db: Database,
  { summary, identities, stats }: PackedMatch,
  board: number,
  fighters: Pair<number>,
): void {
  for (const side of SIDES) {
    const { reactionMs } = stats[side];
    const { kind, entry } = identities[side];
    if (KINDS[kind].replies && reactionMs !== null) addReaction(db, entry.spec, reactionMs);
    if (summary.rated) addStats(db, board, fighters[side], stats[side]);
  }
}

function addReaction(db: Database, spec: string, reactionMs: number): void {
  const row = firstRow<{ recent: string }>(db, 'SELECT recent FROM reactions WHERE spec = ?', spec);
  const recent = [...JSON.parse(row?.recent ?? '[]'), Math.round(reactionMs)].slice(-REACTIONS_KEPT);
  execute(db, 'INSERT OR REPLACE INTO reactions VALUES (?, ?)', spec, JSON.stringify(recent));
}

function addStats(db: Database, board: number, fighter: number, stats: SideStats): void {
  const place = [board, fighter];
  const row = firstRow<{ totals: string }>(
    db,
    'SELECT totals FROM fighter_totals WHERE board = ? AND fighter = ?',
    ...place,
  );
  const totals: Totals = row ? JSON.parse(row.totals) : emptyTotals();
  addMatch(totals, stats);
  const { id } = onlyRow<{ id: number }>(
    db,
    `INSERT INTO fighter_totals (board, fighter, totals) VALUES (?, ?, ?)
     ON CONFLICT DO UPDATE SET totals = excluded.totals RETURNING id`,
    ...place,
    JSON.stringify(totals),
  );
  for (const text of stats.inventions) addQuote(db, id, 'inventions', text.toLowerCase());
  for (const text of stats.refusals) addQuote(db, id, 'refusals', text);
}

function addQuote(db: Database, totalsId: number, kind: QuoteKind, text: string): void {
  const line = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  const quote = line.length > MAX_QUOTE_CHARACTERS ? `${line.slice(0, MAX_QUOTE_CHARACTERS)}…` : line;
  const sql = 'INSERT INTO quotes VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1';
  execute(db, sql, totalsId, kind, quote);
}
