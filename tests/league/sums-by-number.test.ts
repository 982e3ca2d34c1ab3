import { expect, test } from 'vitest';
import { SumsByNumber } from '../../src/main/league/ratings/sums-by-number';
import { seededRandom } from '../../src/shared/random';

test('it counts and sums as a Map does, with numbers that differ only in their high bits', () => {
  const random = seededRandom(1);
  const table = new SumsByNumber(1);
  const known = new Map();
  for (let step = 0; step < 5000; step++) {
    const number = Math.floor(random() * 400) - 5 + 2 ** 44 * Math.floor(random() * 4);
    const [count, sum] = known.get(number) ?? [0, 0];
    known.set(number, [count + 1, sum + step]);
    const row = table.see(number);
    table.add(row, 0, step);
    expect([table.count(row), table.sum(row, 0)]).toEqual(known.get(number));
  }
});
