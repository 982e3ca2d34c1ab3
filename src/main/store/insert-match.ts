import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { conditionsKey, conditionsOf } from '../../shared/conditions';
import type { Identity } from '../../shared/fighter';
import { KINDS } from '../../shared/fighter-kinds';
import { bySide } from '../../shared/game';
import type { MatchSummary } from '../../shared/match';
import { marginOf } from '../league/ratings/result';
import { followEdits, hasEdits, searchTextOf } from './follow-edits';
import type { PackedMatch } from './packed-match';
import { addToTotals } from './running-totals';
import { type Database, execute, firstRow, onlyRow } from './sql';

export type Insertion = 'stored' | 'already-stored' | 'slot-taken';

/** Call inside a transaction. */
export function insertMatch(db: Database, match: PackedMatch): Insertion {
  if (firstRow(db, 'SELECT 1 FROM matches WHERE id = ?', match.summary.id)) return 'already-stored';
  const slotTaken = isSlotTaken(db, match.summary);
  const summary = slotTaken ? withoutSlot(match.summary) : match.summary;
  const fighters = bySide((side) => fighterId(db, match.identities[side]));
  const board = boardId(db, summary);
  const { seq } = onlyRow<{ seq: number }>(
    db,
    `INSERT INTO matches (id, game, clock, rules_version, fighter0, fighter1, outcome, winner, rated, has_human,
       series_name, series_slot, search_text, started_at, rounds, round_seconds, fault_side, engine, margin,
       board, seed, fingerprint)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING seq`,
    summary.id,
    summary.game,
    summary.clock,
    summary.rulesVersion,
    ...fighters,
    summary.outcome,
    summary.winner,
    Number(summary.rated),
    Number(match.identities.some(({ kind }) => KINDS[kind].holdsPad)),
    summary.series?.name ?? null,
    summary.series?.slot ?? null,
    searchTextOf(summary),
    summary.startedAt,
    summary.rounds === 'endless' ? null : summary.rounds,
    summary.roundSeconds,
    summary.faultSide,
    summary.engine ?? null,
    marginOf(summary),
    board,
    summary.seed,
    summary.fingerprint ?? null,
  );
  execute(db, 'INSERT INTO match_summaries VALUES (?, ?)', seq, JSON.stringify(summary));
  const textIds = JSON.stringify(match.texts.map((text) => textId(db, text)));
  execute(db, 'INSERT INTO match_bodies VALUES (?, ?, ?)', seq, textIds, gzipSync(match.body.join('')));
  addToTotals(db, { ...match, summary }, board, fighters);
  if (hasEdits(db)) followEdits(db, 'seq = ?', seq);
  return slotTaken ? 'slot-taken' : 'stored';
}

function boardId(db: Database, summary: MatchSummary): number {
  const key = conditionsKey(conditionsOf(summary));
  const row =
    firstRow<{ id: number }>(db, 'SELECT id FROM boards WHERE conditions = ?', key) ??
    onlyRow<{ id: number }>(db, 'INSERT INTO boards (conditions) VALUES (?) RETURNING id', key);
  return row.id;
}

function isSlotTaken(db: Database, { series, outcome }: MatchSummary): boolean {
  if (!series || outcome === 'void') return false;
  const sql = "SELECT 1 FROM matches WHERE series_name = ? AND series_slot = ? AND outcome != 'void'";
  return firstRow(db, sql, series.name, series.slot) !== undefined;
}

/** The match is kept, but must not count twice. */
function withoutSlot(summary: MatchSummary): MatchSummary {
  const reason = `Its place in "${summary.series?.name}" had already been played.`;
  return { ...summary, series: null, rated: false, reason };
}

function fighterId(db: Database, identity: Identity): number {
  const json = JSON.stringify(identity);
  const known = firstRow<{ id: number; identity: string }>(
    db,
    'SELECT id, identity FROM fighters WHERE key = ?',
    identity.key,
  );
  if (!known) {
    const sql = 'INSERT INTO fighters (key, identity) VALUES (?, ?) RETURNING id';
    return onlyRow<{ id: number }>(db, sql, identity.key, json).id;
  }
  const losesNickname = JSON.parse(known.identity).entry.nickname && !identity.entry.nickname;
  if (known.identity !== json && !losesNickname)
    execute(db, 'UPDATE fighters SET identity = ? WHERE id = ?', json, known.id);
  return known.id;
}

function textId(db: Database, text: string): number {
  // As JSON, because the binding cuts plain text at a NUL.
  const json = JSON.stringify(text);
  const hash = createHash('sha256').update(json).digest('base64');
  const row =
    firstRow<{ id: number }>(db, 'SELECT id FROM shared_texts WHERE hash = ?', hash) ??
    onlyRow<{ id: number }>(db, 'INSERT INTO shared_texts (hash, json) VALUES (?, ?) RETURNING id', hash, json);
  return row.id;
}
