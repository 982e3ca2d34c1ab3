const FIRST_ROWS = 4;
const GOLDEN_RATIO = 0x9e3779b1;

/**
 * Counts how often each whole number is seen, and keeps sums beside it. It is a hash table in one typed array, since a
 * Map with an entry for each of 100,000 matches spends several times as long on collecting garbage as on the ratings.
 */
export class SumsByNumber {
  /** A row is a number, its count, and its sums. A count of 0 marks a free row. */
  private cells = new Float64Array(0);
  private used = 0;
  private readonly width: number;

  constructor(sums: number) {
    this.width = 2 + sums;
  }

  /** Counts the number once more. The row that it gives holds until the next call. */
  see(number: number): number {
    if (4 * this.used * this.width >= 3 * this.cells.length) this.grow();
    const row = this.rowOf(number);
    if (this.count(row) === 0) this.used++;
    this.cells[row] = number;
    this.cells[row + 1] = this.count(row) + 1;
    return row;
  }

  count(row: number): number {
    return this.cells[row + 1] ?? 0;
  }

  sum(row: number, column: number): number {
    return this.cells[row + 2 + column] ?? 0;
  }

  add(row: number, column: number, value: number): void {
    this.cells[row + 2 + column] = this.sum(row, column) + value;
  }

  private rowOf(number: number): number {
    const { cells, width } = this;
    let row = width * Math.floor(((Math.imul(number, GOLDEN_RATIO) >>> 0) / 2 ** 32) * (cells.length / width));
    while (this.count(row) > 0 && cells[row] !== number) row = (row + width) % cells.length;
    return row;
  }

  private grow(): void {
    const { cells: old, width } = this;
    this.cells = new Float64Array(Math.max(FIRST_ROWS * width, 4 * old.length));
    for (let from = 0; from < old.length; from += width) {
      if (old[from + 1] === 0) continue;
      const row = this.rowOf(old[from] ?? 0);
      for (let cell = 0; cell < width; cell++) this.cells[row + cell] = old[from + cell] ?? 0;
    }
  }
}
