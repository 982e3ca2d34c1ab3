import Papa from 'papaparse';
import type { MatchSummary } from '../../shared/match';

type Cell = string | number | boolean | null | undefined;

const COLUMNS: Readonly<Record<string, (match: MatchSummary) => Cell>> = {
  match: (match) => match.id,
  started_at: (match) => match.startedAt,
  game: (match) => match.game,
  clock: (match) => match.clock,
  rules: (match) => match.rulesVersion,
  fighter_1: (match) => match.fighters[0],
  fighter_2: (match) => match.fighters[1],
  outcome: (match) => match.outcome,
  winning_side: ({ winner }) => (winner === null ? null : winner + 1),
  winner: ({ winner, fighters }) => (winner === null ? null : fighters[winner]),
  rounds_won_1: (match) => match.roundsWon[0],
  rounds_won_2: (match) => match.roundsWon[1],
  rated: (match) => match.rated,
  reason: (match) => match.reason,
  best_of: (match) => match.rounds,
  round_seconds: (match) => match.roundSeconds,
  seed: (match) => match.seed,
  frames: (match) => match.frames,
  late_frames: (match) => match.lateFrames,
  cost_usd: ({ costUsd }) => (costUsd === null ? null : Number(costUsd.toFixed(8))),
  series: (match) => match.series?.name,
  cost_is_upper_estimate: (match) => match.estimated ?? false,
};

/** Also where a spreadsheet that splits at semicolons would start a cell. */
const FORMULA_START = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

function inert(cell: Cell): Cell {
  return typeof cell === 'string' ? cell.replace(/\p{Cc}+/gu, ' ').replace(FORMULA_START, "$1'") : cell;
}

function lines(rows: Cell[][]): string {
  return `${Papa.unparse(rows)}\r\n`;
}

/** The byte order mark is what makes Excel read UTF-8. */
export const CSV_HEADER = `\ufeff${lines([Object.keys(COLUMNS)])}`;

export function csvRows(matches: readonly MatchSummary[]): string {
  const columns = Object.values(COLUMNS);
  return lines(matches.map((match) => columns.map((column) => inert(column(match)))));
}
