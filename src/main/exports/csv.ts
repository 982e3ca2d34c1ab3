import Papa from 'papaparse';

/** A number that keeps its point, since readers type a column by its first rows and would round the later ones. */
class Decimal {
  constructor(private readonly value: number) {}

  toString(): string {
    return Number.isInteger(this.value) ? `${this.value}.0` : `${this.value}`;
  }

  toJSON(): number {
    return this.value;
  }
}

type Cell = string | number | boolean | Decimal | null | undefined;
export type Columns<Row> = Readonly<Record<string, (row: Row) => Cell>>;

export function decimal(value: number | null | undefined, places = 1): Cell {
  return typeof value === 'number' ? new Decimal(Number(value.toFixed(places))) : null;
}

export function dollars(value: number | null): Cell {
  return decimal(value, 8);
}

/** Also where a spreadsheet that splits at semicolons would start a cell. */
const FORMULA_START = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

/** A line break is written as `\n`, so that a row is one line for every reader. */
function inert(cell: Cell): Cell {
  if (typeof cell !== 'string') return cell;
  const oneLine = cell.replace(/(?<!\r)\n/g, '\\n').replace(/\p{Cc}+/gu, ' ');
  return oneLine.replace(FORMULA_START, "$1'");
}

function lines(rows: Cell[][]): string {
  return rows.length === 0 ? '' : `${Papa.unparse(rows)}\r\n`;
}

/** The byte order mark is what makes Excel read UTF-8. */
export function csvHeader(columns: Columns<never>): string {
  return `\ufeff${lines([Object.keys(columns)])}`;
}

export function csvRows<Row>(columns: Columns<Row>, rows: readonly Row[]): string {
  const cells = Object.values(columns);
  return lines(rows.map((row) => cells.map((cell) => inert(cell(row)))));
}
