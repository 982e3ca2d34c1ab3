import { stripVTControlCharacters } from 'node:util';
import { toProblem, UsageError } from '../../shared/errors';
import { jsonText } from '../../shared/json-text';

/** Text that cannot steer a terminal: no escape sequence, control character or direction override. */
export function plain(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, '');
}

export function oneLine(text: string): string {
  return plain(text).replace(/\s+/g, ' ').trim();
}

export interface Column<Row> {
  title: string;
  cell(row: Row): string | number;
  right?: boolean;
}

export function table<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): string {
  const lines = [
    columns.map(({ title }) => title),
    ...rows.map((row) => columns.map(({ cell }) => oneLine(String(cell(row))))),
  ];
  const widths = columns.map((_column, index) =>
    lines.reduce((widest, cells) => Math.max(widest, cells[index]?.length ?? 0), 0),
  );
  const pad = (cell: string, index: number): string =>
    columns[index]?.right ? cell.padStart(widths[index] ?? 0) : cell.padEnd(widths[index] ?? 0);
  return lines.map((cells) => cells.map(pad).join('  ').trimEnd()).join('\n');
}

export function exitStatusOf(error: unknown): 1 | 2 {
  return error instanceof UsageError ? 2 : 1;
}

const CLEAR_LINE = '\r\u001b[2K';

/** The result goes to standard output, and everything else to standard error. */
export class Output {
  readonly interactive = process.stderr.isTTY === true;
  private statusText = '';

  constructor(readonly json: boolean) {}

  /** Once for each command. A command that fails but has a result also sets `process.exitCode`. */
  result(json: unknown, text: string | (() => string)): void {
    this.status('');
    const printed = this.json ? jsonText(json) : plain(typeof text === 'string' ? text : text());
    process.stdout.write(`${printed}\n`);
  }

  progress(line: string): void {
    const clear = this.statusText ? CLEAR_LINE : '';
    process.stderr.write(`${clear}${plain(line)}\n${this.statusText}`);
  }

  /** One line that is redrawn in place, in a terminal only. */
  status(line: string): void {
    if (!this.interactive) return;
    const text = oneLine(line).slice(0, (process.stderr.columns || 80) - 1);
    if (text === this.statusText) return;
    this.statusText = text;
    process.stderr.write(CLEAR_LINE + text);
  }

  failure(error: unknown): void {
    const problem = toProblem(error);
    this.progress([problem.message, problem.remedy].filter(Boolean).join('\n'));
    if (this.json) process.stdout.write(`${jsonText({ error: problem })}\n`);
  }
}
