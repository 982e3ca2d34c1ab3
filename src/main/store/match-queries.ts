import { RingsideError } from '../../shared/errors';
import type { MatchRecord, MatchSummary } from '../../shared/match';
import type { MatchFilter, MatchPage, MatchQuery } from '../../shared/match-query';
import { readEdits } from './edit-queries';
import { conditionOf } from './match-search';
import { type Body, openBody, openBodyHead, unpackMatch } from './packed-match';
import { allRows, type Database, onlyRow } from './sql';

const PAGE_SIZE = 250;

/** Newest first. `chosen` selects their `seq`. */
export function summaries(db: Database, chosen: string, ...values: (string | number)[]): MatchSummary[] {
  const sql = `SELECT summary FROM match_summaries WHERE seq IN (${chosen}) ORDER BY seq DESC`;
  const edits = readEdits(db);
  return allRows<{ summary: string }>(db, sql, ...values).map(({ summary }) => edits.match(JSON.parse(summary)));
}

function findSeq(db: Database, idOrPrefix: string): number {
  const [first, second] = allRows<{ seq: number; id: string }>(
    db,
    'SELECT seq, id FROM matches WHERE id >= ? ORDER BY id LIMIT 2',
    idOrPrefix,
  ).filter(({ id }) => idOrPrefix !== '' && id.startsWith(idOrPrefix));
  if (!first) throw new RingsideError(`No match has the id "${idOrPrefix}".`, '`ringside matches` lists them.');
  if (second && first.id !== idOrPrefix) {
    throw new RingsideError(`More than one match has an id that starts with "${idOrPrefix}".`, 'Type more of it.');
  }
  return first.seq;
}

export function findSummary(db: Database, idOrPrefix: string): MatchSummary {
  return readEdits(db).match(readSummary(db, findSeq(db, idOrPrefix)));
}

export function findMatch(db: Database, idOrPrefix: string): MatchRecord {
  const seq = findSeq(db, idOrPrefix);
  return readEdits(db).record(unpackMatch(readSummary(db, seq), readBody(db, seq), readTexts(db, seq)));
}

/** The match as it was played, without its decisions. */
export function findMatchHead(db: Database, id: string): MatchRecord {
  const sql = 'SELECT seq, body FROM matches JOIN match_bodies USING (seq) WHERE id = ?';
  const { seq, body } = onlyRow<{ seq: number; body: Uint8Array }>(db, sql, id);
  const head = openBodyHead(body);
  return unpackMatch(head.summary, head, readTexts(db, seq));
}

export function readSummary(db: Database, seq: number): MatchSummary {
  return JSON.parse(onlyRow<{ summary: string }>(db, 'SELECT summary FROM match_summaries WHERE seq = ?', seq).summary);
}

export function readBody(db: Database, seq: number): Body {
  return openBody(onlyRow<{ body: Uint8Array }>(db, 'SELECT body FROM match_bodies WHERE seq = ?', seq).body);
}

export function readTexts(db: Database, seq: number): string[] {
  const { ids } = onlyRow<{ ids: string }>(db, 'SELECT text_ids AS ids FROM match_bodies WHERE seq = ?', seq);
  return JSON.parse(ids).map((id: number) =>
    JSON.parse(onlyRow<{ json: string }>(db, 'SELECT json FROM shared_texts WHERE id = ?', id).json),
  );
}

export function searchMatches(db: Database, query: MatchQuery): MatchPage {
  const [condition, ...values] = conditionOf(db, query);
  const page = `SELECT seq FROM matches WHERE ${condition} ORDER BY seq DESC LIMIT ? OFFSET ?`;
  return {
    total: onlyRow<{ total: number }>(db, `SELECT count(*) AS total FROM matches WHERE ${condition}`, ...values).total,
    matches: summaries(db, page, ...values, query.limit ?? 100, query.offset ?? 0),
  };
}

/** The matches saved before `seq`, newest first, with the `seq` to go on from. */
export function pageBefore(
  db: Database,
  filter: MatchFilter & { asPlayed?: boolean },
  seq: number,
): { matches: MatchSummary[]; next: number | undefined } {
  const [condition, ...values] = conditionOf(db, filter);
  const rows = allRows<{ seq: number; summary: string }>(
    db,
    `SELECT seq, summary FROM matches JOIN match_summaries USING (seq)
     WHERE seq < ? AND ${condition} ORDER BY seq DESC LIMIT ${PAGE_SIZE}`,
    seq,
    ...values,
  );
  const edits = readEdits(db);
  const show = (match: MatchSummary): MatchSummary => (filter.asPlayed ? edits.named(match) : edits.match(match));
  return { matches: rows.map(({ summary }) => show(JSON.parse(summary))), next: rows.at(-1)?.seq };
}

export function recentMatchesOf(db: Database, fighterKey: string, count: number): MatchSummary[] {
  const seat = (column: string): string =>
    `SELECT seq FROM matches WHERE ${column} = (SELECT id FROM fighters WHERE key = ?) AND outcome != 'void'`;
  const chosen = `${seat('fighter0')} UNION ${seat('fighter1')} ORDER BY seq DESC LIMIT ?`;
  const key = readEdits(db).keyOf(fighterKey);
  return summaries(db, chosen, key, key, count);
}
