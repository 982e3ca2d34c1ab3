import { KINDS } from '../../shared/fighter-kinds';
import { type Pair, SIDES } from '../../shared/game';
import type { SideStats } from '../../shared/match';
import type { QuoteKind } from '../league/boards/results';
import { addMatch, emptyTotals, type Totals } from '../league/insights/totals';
import { openStats, type PackedMatch } from './packed-match';
import { allRows, type Database, execute, firstRow, onlyRow } from './sql';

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

/** With `times` at -1, takes them out again. */
export function addStats(db: Database, board: number, fighter: number, stats: SideStats, times: 1 | -1 = 1): void {
  const place = [board, fighter];
  const row = firstRow<{ totals: string }>(
    db,
    'SELECT totals FROM fighter_totals WHERE board = ? AND fighter = ?',
    ...place,
  );
  const totals: Totals = row ? JSON.parse(row.totals) : emptyTotals();
  addMatch(totals, stats, times);
  const { id } = onlyRow<{ id: number }>(
    db,
    `INSERT INTO fighter_totals (board, fighter, totals) VALUES (?, ?, ?)
     ON CONFLICT DO UPDATE SET totals = excluded.totals RETURNING id`,
    ...place,
    JSON.stringify(totals),
  );
  for (const [kind, text] of quotesIn(stats)) {
    const sql = 'INSERT INTO quotes VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET count = count + excluded.count';
    execute(db, sql, id, kind, text, times);
    if (times < 0) execute(db, 'DELETE FROM quotes WHERE totals_id = ? AND kind = ? AND count <= 0', id, kind);
  }
  if (totals.matches > 0) return;
  execute(db, 'DELETE FROM quotes WHERE totals_id = ?', id);
  execute(db, 'DELETE FROM fighter_totals WHERE id = ?', id);
}

export function quotesIn({ inventions, refusals }: SideStats): [QuoteKind, string][] {
  function quote(kind: QuoteKind, text: string): [QuoteKind, string] {
    const line = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
    return [kind, line.length > MAX_QUOTE_CHARACTERS ? `${line.slice(0, MAX_QUOTE_CHARACTERS)}…` : line];
  }
  return [
    ...inventions.map((text) => quote('inventions', text.toLowerCase())),
    ...refusals.map((text) => quote('refusals', text)),
  ];
}

export function readStats(db: Database, seq: number): ReturnType<typeof openStats> {
  return openStats(onlyRow<{ body: Uint8Array }>(db, 'SELECT body FROM match_bodies WHERE seq = ?', seq).body);
}

/** Brings format 1's totals up to date with how replies are counted now. */
export function recountReplies(db: Database): void {
  const repliers = "(SELECT fighter FROM fighter_totals WHERE totals ->> 'replies' > 0)";
  const sql = `SELECT seq, board, fighter0, fighter1 FROM matches
    WHERE rated AND (fighter0 IN ${repliers} OR fighter1 IN ${repliers})`;
  for (const match of allRows<Record<'seq' | 'board' | 'fighter0' | 'fighter1', number>>(db, sql)) {
    const stats = readableStats(db, match.seq);
    if (!stats || stats.counted === stats.saved) continue;
    for (const side of SIDES) {
      addStats(db, match.board, match[`fighter${side}`], stats.counted[side]);
      addStats(db, match.board, match[`fighter${side}`], stats.saved[side], -1);
    }
  }
}

/** One garbled match must not stop an upgrade. */
function readableStats(db: Database, seq: number): ReturnType<typeof openStats> | null {
  try {
    return readStats(db, seq);
  } catch {
    return null;
  }
}
