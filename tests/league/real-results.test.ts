import { beforeAll, expect, test } from 'vitest';
import { type Pool, playPool } from './dojo-pool';
import { falseAlarms, simulate } from './pool-simulation';

let pool: Pool;
beforeAll(async () => {
  pool = await playPool({ fighters: 8, seeds: 16, rounds: 1, field: 21 });
});

test('intervals hold the rating that the wins of the whole pool give', () => {
  const { covered } = simulate(pool, { format: 'random', matches: 80 }, 150);
  expect(covered).toBeGreaterThan(0.92);
  expect(covered).toBeLessThan(0.995);
});

test('adaptive pairing with margins needs half the matches of random pairs and wins alone, and settles the top', () => {
  const before = simulate(pool, { format: 'random', matches: 112, winsAlone: true }, 60);
  const now = simulate(pool, { format: 'adaptive', matches: 56 }, 60);
  expect(now.misordered).toBeLessThan(before.misordered);
  expect(now.topTwoMet).toBe(1);
});

test.each([
  [2, 20],
  [14, 182],
])('among %i equals, at most 5% of boards rule anyone out of first', (fighters, matches) => {
  expect(falseAlarms(pool, fighters, { format: 'random', matches }, 200)).toBeLessThanOrEqual(0.05);
});
