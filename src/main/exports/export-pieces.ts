import type { MatchSummary } from '../../shared/match';
import type { MatchFilter } from '../../shared/match-query';
import type { ExportRequest } from '../../shared/replay';
import { findMatch, pageBefore } from '../store/match-queries';
import type { Read } from '../store/reader';
import { decisionLines } from './decision-lines';
import { CSV_HEADER, csvRows } from './matches-csv';

const PIECE_CHARACTERS = 256_000;
const encoder = new TextEncoder();

/** A part of an exported file, and how many records it completes. */
export interface Piece {
  bytes: Uint8Array;
  count: number;
}

export type ListExport = Extract<ExportRequest, { filter: MatchFilter }>;

function* pages(read: Read, filter: MatchFilter): Generator<MatchSummary[]> {
  let page = read(pageBefore, filter, Number.MAX_SAFE_INTEGER);
  for (; page.next !== undefined; page = read(pageBefore, filter, page.next)) yield page.matches;
}

/** Newest match first. No more than a page of the list, and one match, is in memory at a time. */
export function* exportPieces(read: Read, request: ListExport): Generator<Piece, void> {
  if (request.kind === 'matches') {
    yield { bytes: encoder.encode(CSV_HEADER), count: 0 };
    for (const page of pages(read, request.filter)) yield { bytes: encoder.encode(csvRows(page)), count: page.length };
    return;
  }

  let text = '';
  let count = 0;
  function takePiece(): Piece {
    const piece = { bytes: encoder.encode(text), count };
    [text, count] = ['', 0];
    return piece;
  }
  for (const page of pages(read, request.filter)) {
    for (const { id, outcome, fighterKeys } of page) {
      if (outcome === 'void' || fighterKeys.every((key) => /^(?:bot|human):/.test(key))) continue;
      for (const line of decisionLines(read(findMatch, id), request)) {
        text += line;
        count++;
        if (text.length >= PIECE_CHARACTERS) yield takePiece();
      }
    }
    yield takePiece();
  }
}
