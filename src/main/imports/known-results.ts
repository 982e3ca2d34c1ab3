import { groupBy } from '../../shared/group-by';
import type { ImportedResult } from '../store/imported-queries';

const EXACT = Number.POSITIVE_INFINITY;
const MOST_DIGITS = 15;

/** A spreadsheet turns the id 20240324000100 into 2.02403E+13, which keeps six of its digits. */
export function digitsKept({ sourceId }: ImportedResult): number {
  const rounded = /^\d\.?(\d*)E\+?\d+$/.exec(sourceId);
  return rounded ? Math.min(MOST_DIGITS, 1 + (rounded[1]?.length ?? 0)) : EXACT;
}

function fingerprint({ sourceId, fighter0, fighter1, winner }: ImportedResult, digits: number): string {
  const id = digits === EXACT ? sourceId : Number(sourceId).toPrecision(digits);
  return [id, fighter0, fighter1, winner].join('\n');
}

/**
 * Pairs each incoming result with at most one stored result that is the same match, so rows that look alike all count
 * the first time and never again. Ids are compared to as many digits as the rougher of the two has kept.
 */
export function findKnown<Stored extends ImportedResult>(
  incoming: readonly ImportedResult[],
  stored: readonly Stored[],
): Map<ImportedResult, Stored> {
  const known = new Map<ImportedResult, Stored>();
  const taken = new Set<Stored>();
  const [ours, theirs] = [byDigits(stored), byDigits(incoming)];
  const pairings = [...theirs].flatMap(([a, rows]) => [...ours].map(([b, twins]) => ({ a, b, rows, twins })));
  const closeness = ({ a, b }: { a: number; b: number }): number => Math.min(a, b, 99) + (a === b ? 0.5 : 0);

  for (const { a, b, rows, twins } of pairings.sort((x, y) => closeness(y) - closeness(x))) {
    const digits = Math.min(a, b);
    const free = groupBy(twins.filter((twin) => !taken.has(twin)).reverse(), (twin) => fingerprint(twin, digits));
    for (const row of rows) {
      const twin = known.has(row) ? undefined : free.get(fingerprint(row, digits))?.pop();
      if (!twin) continue;
      known.set(row, twin);
      taken.add(twin);
    }
  }
  return known;
}

function byDigits<Row extends ImportedResult>(rows: readonly Row[]): Map<number, Row[]> {
  return groupBy(rows, digitsKept);
}
