import { beforeAll, expect, test } from 'vitest';
import { fitRatings } from '../../src/main/league/ratings/bradley-terry';
import { Scoreboard } from '../../src/main/league/ratings/scoreboard';
import { standingsOf } from '../../src/main/league/ratings/standings';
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
  [2, 20, 1500],
  [14, 182, 200],
])('among %i equals, at most 5% of boards rule anyone out of first', (fighters, matches, boards) => {
  expect(falseAlarms(pool, fighters, { format: 'random', matches }, boards)).toBeLessThanOrEqual(0.05);
});

test('a fighter who is far behind the field is ruled out of first before any one gap is clear', () => {
  const scoreboard = new Scoreboard<number>();
  const last = 8;
  for (let first = 0; first < last; first++) {
    scoreboard.add(first, last, 0, 0.1);
    for (let second = first + 1; second < last; second++) scoreboard.add(first, second, null, 0);
  }
  const fit = fitRatings(scoreboard);
  const rows = standingsOf(scoreboard, fit);
  // Among 72 comparisons, one gap is clear from 3.3 deviations.
  expect(fit.deviationsApart(0, last)).toBeLessThan(3.3);
  expect(rows.filter(({ rank }) => rank > 1)).toMatchObject([{ key: last, wins: 0, losses: 8 }]);
});
