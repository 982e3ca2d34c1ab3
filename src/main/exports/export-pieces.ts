import { KINDS } from '../../shared/fighter-kinds';
import { kindOf } from '../../shared/fighter-spec';
import { bySide } from '../../shared/game';
import { jsonText } from '../../shared/json-text';
import type { MatchSummary } from '../../shared/match';
import type { MatchFilter } from '../../shared/match-query';
import type { ExportRequest } from '../../shared/replay';
import { readEdits } from '../store/edit-queries';
import { findMatch, findMatchHead, pageBefore } from '../store/match-queries';
import type { Read } from '../store/reader';
import { csvHeader, csvRows } from './csv';
import { DECISION_COLUMNS, decisionRows } from './decision-columns';
import { decisionLines } from './decision-lines';
import { MATCH_COLUMNS } from './match-columns';

const PIECE_CHARACTERS = 256_000;
const encoder = new TextEncoder();

/** A part of an exported file, and how many records it completes. */
export interface Piece {
  bytes: Uint8Array;
  count: number;
  /** Matches that gave no chat examples, because they are off the boards. */
  leftOut?: number;
}

export type ListExport = Extract<ExportRequest, { filter: MatchFilter }>;

const HEADERS: Partial<Record<ListExport['kind'], string>> = {
  matches: csvHeader(MATCH_COLUMNS),
  'decision-table': csvHeader(DECISION_COLUMNS),
};

function* pages(read: Read, filter: MatchFilter): Generator<MatchSummary[]> {
  let page = read(pageBefore, filter, Number.MAX_SAFE_INTEGER);
  const edits = read(readEdits);
  for (; page.next !== undefined; page = read(pageBefore, filter, page.next)) {
    // A merged fighter has one key, so that its rows group together and join to the leaderboard's.
    yield page.matches.map((match) => ({
      ...match,
      fighterKeys: bySide((side) => edits.keyOf(match.fighterKeys[side])),
    }));
  }
}

/** Each text is one record of the file. */
function recordsOf(read: Read, request: ListExport, summary: MatchSummary): Iterable<string> {
  if (request.kind === 'matches') {
    const played = read(findMatchHead, summary.id);
    return [csvRows(MATCH_COLUMNS, [{ ...played, ...summary, played }])];
  }
  if (request.kind === 'decisions' && summary.outcome === 'void') return [];
  if (!summary.fighterKeys.some((key) => KINDS[kindOf(key)].replies)) return [];
  const match = { ...read(findMatch, summary.id), ...summary };
  if (request.kind === 'decisions') return decisionLines(match, request);
  return decisionRows(match).map((row) => {
    if (request.kind === 'decision-table') return csvRows(DECISION_COLUMNS, [row]);
    const cells = Object.entries(DECISION_COLUMNS).map(([name, cell]) => [name, cell(row) ?? null]);
    return `${jsonText(Object.fromEntries(cells))}\n`;
  });
}

/** Newest match first. No more than a page of the list, and one match, is in memory at a time. */
export function* exportPieces(read: Read, request: ListExport): Generator<Piece, void> {
  let text = HEADERS[request.kind] ?? '';
  let count = 0;
  let leftOut = 0;
  function takePiece(): Piece {
    const piece = { bytes: encoder.encode(text), count, leftOut };
    [text, count, leftOut] = ['', 0, 0];
    return piece;
  }
  for (const page of pages(read, request.filter)) {
    for (const summary of page) {
      if (request.kind === 'decisions' && summary.leftOut) {
        leftOut++;
        continue;
      }
      for (const record of recordsOf(read, request, summary)) {
        text += record;
        count++;
        if (text.length >= PIECE_CHARACTERS) yield takePiece();
      }
    }
    yield takePiece();
  }
  yield takePiece();
}
