import { stripVTControlCharacters } from 'node:util';
import Papa from 'papaparse';
import type { ImportProblem } from '../../shared/boards';
import type { Side } from '../../shared/game';
import type { ImportedResult } from '../store/imported-queries';

const MAX_NAME_CHARACTERS = 200;
const MAX_PROBLEMS = 100;
const MAX_TITLE_CHARACTERS = 10_000;
/** With fair seats, a run this long on one of them happens one time in 16. */
const SUSPICIOUS_RUN = 5;

/** A spreadsheet saves booleans in its own language. */
const TRUE_WORDS =
  'true 1 yes wahr vrai verdadero verdadeiro vero waar sant sand sann tosi prawda pravda igaz doğru истина';
const FALSE_WORDS = 'false 0 no falsch faux falso onwaar falskt falsk usann epätosi fałsz nepravda hamis yanliş ложь';
const WINNERS = new Map<string, Side>([
  ...TRUE_WORDS.split(' ').map((word) => [word, 0] as const),
  ...FALSE_WORDS.split(' ').map((word) => [word, 1] as const),
]);

const WON = 'player_1_won';
const NEEDED = ['player_1_model', 'player_2_model', WON];

function layout(...details: string[]): string[] {
  return ['id', ...[1, 2].flatMap((seat) => ['model', ...details].map((name) => `player_${seat}_${name}`)), WON];
}

const LAYOUTS = {
  temperature: layout('temperature'),
  robotType: layout('robot_type'),
  both: layout('robot_type', 'temperature'),
};

class UnreadableRow extends Error {}

/** Reads llm-colosseum's results.csv. Never throws: what cannot be read is reported, and left out. */
export function parseResults(fileText: string): { results: ImportedResult[]; problems: ImportProblem[] } {
  const text = fileText.replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)));
  const results: ImportedResult[] = [];
  const problems: ImportProblem[] = [];
  const header = findHeader(text);
  if (!header) return { results, problems: [{ line: null, message: whyNoHeader(text) }] };

  let columns: string[] = [];
  let unreadable = 0;
  let line = header.line;
  let cursor = 0;
  const table = text.slice(header.start);

  function take(cells: string[], brokenQuotes: boolean): void {
    if (brokenQuotes)
      throw new UnreadableRow('A quotation mark is out of place, and hides the rows up to the next one.');
    if (cells.some((cell) => columnName(cell) === 'player_1_model')) {
      const { names, glued } = splitHeader(cells);
      columns = names;
      const missing = NEEDED.filter((name) => !columns.includes(name));
      if (missing.length > 0) throw new UnreadableRow(`The header has no ${missing.join(' or ')} column.`);
      take(glued, false);
    } else if (cells.length > 0 && NEEDED.every((name) => columns.includes(name))) {
      results.push(readRow(cells, columnsFor(cells, columns)));
    }
  }

  Papa.parse<string[]>(table, {
    delimiter: header.delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      try {
        take(tidy(data), errors.length > 0);
      } catch (error) {
        if (!(error instanceof UnreadableRow)) throw error;
        if (++unreadable <= MAX_PROBLEMS) problems.push({ line, message: error.message });
      }
      for (; cursor < meta.cursor; cursor++) if (table[cursor] === '\n') line++;
    },
  });

  if (unreadable > MAX_PROBLEMS) {
    problems.push({ line: null, message: `${unreadable - MAX_PROBLEMS} more rows could not be read.` });
  }
  return { results, problems: [...problems, ...doubtsAbout(results, unreadable)] };
}

/** Titles may stand above the header, and the character beside a known column's name is the delimiter. */
function findHeader(text: string): { start: number; line: number; delimiter: string } | null {
  const found = /player[_ ]1[_ ]model[" ]{0,20}([,;\t|])|([,;\t|])[" ]{0,20}player[_ ]1[_ ]model[" ]{0,20}$/im.exec(
    text.slice(0, MAX_TITLE_CHARACTERS),
  );
  if (!found) return null;
  const start = text.lastIndexOf('\n', found.index) + 1;
  return { start, line: text.slice(0, start).split('\n').length, delimiter: found[1] ?? found[2] ?? ',' };
}

function whyNoHeader(text: string): string {
  const start = text.slice(0, MAX_TITLE_CHARACTERS);
  if (start.trim() === '') return 'The file is empty.';
  if (start.includes('\0')) return 'The file is not UTF-8 text. In a spreadsheet, save it as "CSV UTF-8".';
  if (/\bplayer_1\b/.test(start)) {
    return 'The file names players but no models, so it cannot be rated. It needs player_1_model and player_2_model columns.';
  }
  return `This is not a results.csv from llm-colosseum: no header names ${NEEDED.join(', ')}.`;
}

function tidy(cells: string[]): string[] {
  const trimmed = cells.map((cell) =>
    cell
      .trim()
      .replace(/^"(.*)"$/, '$1')
      .trim(),
  );
  return trimmed.slice(0, trimmed.findLastIndex((cell) => cell !== '') + 1);
}

function columnName(cell: string): string {
  return cell.toLowerCase().replaceAll(' ', '_');
}

/** One version of llm-colosseum wrote no line end after the header, so the first row's id is stuck to it. */
function splitHeader(cells: string[]): { names: string[]; glued: string[] } {
  const names = cells.map(columnName);
  const joint = names.findIndex((name) => /^player_1_won_?\d{6}/.test(name));
  if (joint < 0) return { names, glued: [] };
  const id = cells[joint]?.slice(WON.length).trim() ?? '';
  return { names: [...names.slice(0, joint), WON], glued: [id, ...cells.slice(joint + 1)] };
}

/** llm-colosseum appends to the file that it finds, so rows may be of another version than the header above them. */
function columnsFor(cells: string[], header: string[]): string[] {
  if (!Object.values(LAYOUTS).some((known) => known.join() === header.join())) return header;
  const hasRobotType = /^(text|vision)$/i.test(cells[2] ?? '');
  const isNumber = (cell = ''): boolean => /^\d+([.,]\d+)?$/.test(cell);
  if (cells.length === LAYOUTS.both.length && hasRobotType) return LAYOUTS.both;
  if (cells.length !== LAYOUTS.temperature.length) return header;
  if (hasRobotType && /^(text|vision)$/i.test(cells[4] ?? '')) return LAYOUTS.robotType;
  return isNumber(cells[2]) && isNumber(cells[4]) ? LAYOUTS.temperature : header;
}

function readRow(cells: string[], columns: string[]): ImportedResult {
  const cell = (name: string): string => cells[columns.indexOf(name)] ?? '';
  if (cells.length > columns.length) {
    throw new UnreadableRow(`The row has ${cells.length} values, but the header has ${columns.length} columns.`);
  }
  const winner = WINNERS.get(cell(WON).toLowerCase());
  if (winner === undefined) {
    const found = cell(WON) === '' ? 'is missing' : `is "${cell(WON).slice(0, 40)}"`;
    throw new UnreadableRow(`${WON} ${found}, where True or False was expected.`);
  }

  function fighter(seat: 1 | 2): string {
    const model = stripVTControlCharacters(cell(`player_${seat}_model`))
      .replace(/[^\S\n]+/g, ' ')
      .normalize();
    if (model === '' || model === 'None') throw new UnreadableRow(`player_${seat}_model is missing.`);
    if (model.length > MAX_NAME_CHARACTERS || /[\p{Cc}\p{Cs}\p{Bidi_Control}\ufffd]/u.test(model)) {
      throw new UnreadableRow(
        `player_${seat}_model is not one line of up to ${MAX_NAME_CHARACTERS} characters in UTF-8.`,
      );
    }
    return cell(`player_${seat}_robot_type`).toLowerCase() === 'vision' ? `${model}:vision` : model;
  }

  return { sourceId: plainId(cell('id')), fighter0: fighter(1), fighter1: fighter(2), winner };
}

/** Undoes a spreadsheet's number format, where that lost nothing. */
function plainId(cell: string): string {
  const id = cell.slice(0, 64).replace(/^['=]|["\p{C}]/gu, '');
  if (/^\d[.,]?\d*e\+?\d+$/i.test(id)) return id.replace(',', '.').toUpperCase();
  return /^[\d.,'’\s]+$/.test(id) ? id.replace(/[.,]0{1,2}$/, '').replace(/\D/g, '') : id;
}

function doubtsAbout(results: ImportedResult[], unreadable: number): ImportProblem[] {
  const [first] = results;
  if (!first) return unreadable > 0 ? [] : [{ line: null, message: 'The file has a header but no matches.' }];
  if (results.length < SUSPICIOUS_RUN || results.some(({ winner }) => winner !== first.winner)) return [];
  const message = `Player ${first.winner + 1} wins all ${results.length} matches. Check that ${WON} was recorded properly.`;
  return [{ line: null, message }];
}
