import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TracedScoreboard } from '../../src/main/league/ratings/elo-history';
import { winChance } from '../../src/main/league/ratings/scoreboard';
import { standingsOf } from '../../src/main/league/ratings/standings';
import { COVERAGE_CASES, coverage } from './coverage';

const fighter = fc.constantFrom(...'abcdefg');
const result = fc.tuple(fighter, fighter, fc.constantFrom(0, 1, null));
/** Runs of one result make the lopsided records that strain a fit. */
const results = fc
  .array(fc.tuple(result, fc.constantFrom(1, 1, 1, 5, 300)), { maxLength: 20 })
  .map((runs) => runs.flatMap(([played, times]) => Array(times).fill(played)));

function scoreboardOf(played) {
  const scoreboard = new TracedScoreboard();
  for (const result of played) scoreboard.add(...result);
  return scoreboard;
}

const holds = (...args) => fc.assert(fc.property(...args), { seed: 7, numRuns: 120 });
const standings = (played) => standingsOf(scoreboardOf(played));
const byKey = (played) => Object.fromEntries(standings(played).map((row) => [row.key, row]));
const wins = (winner, loser, times) => Array(times).fill([winner, loser, 0]);

function expectSameRatings(played, others) {
  const expected = byKey(others);
  expect(standings(played)).toHaveLength(Object.keys(expected).length);
  for (const row of standings(played)) {
    for (const field of ['rating', 'low', 'high']) expect(row[field]).toBeCloseTo(expected[row.key][field], 0);
  }
}

describe('ratings', () => {
  it('sit at the peak of the posterior, inside finite intervals', () => {
    holds(results, (played) => {
      const rows = byKey(played);
      for (const { key, rating, low, high, wins, draws } of Object.values(rows)) {
        const opponents = played.flatMap(([a, b]) => (a === b ? [] : a === key ? b : b === key ? a : []));
        const expected = opponents.reduce((sum, other) => sum + winChance(rating - rows[other].rating), 0);
        const priorPull = (rating - 1500) / (400 * Math.LN10);
        expect(wins + draws / 2 - expected).toBeCloseTo(priorPull, 2);
        expect(rating - 1500 < low && low < rating && rating < high && high < rating + 1500).toBe(true);
      }
    });
  });

  it('ignore the order of the matches, the seats and mirror matches', () => {
    holds(results, fighter, (played, twin) => {
      const swapped = played.map(([a, b, winner]) => [b, a, winner === null ? null : 1 - winner]);
      expectSameRatings([[twin, twin, 0], ...swapped.reverse()], played);
    });
  });

  it('rise with a win and fall with a loss', () => {
    holds(results, (played) => {
      const met = [['a', 'b', null], ...played];
      const [before, after] = [byKey(met), byKey([...met, ['a', 'b', 0]])];
      expect(after.a.rating).toBeGreaterThan(before.a.rating - 0.01);
      expect(after.b.rating).toBeLessThan(before.b.rating + 0.01);
      expect(after.a.rating - after.b.rating).toBeGreaterThan(before.a.rating - before.b.rating);
    });
  });

  it('count two draws as a win and a loss', () => {
    holds(results, (played) => {
      const drawn = Array(2).fill(['a', 'b', null]);
      expectSameRatings([...played, ...drawn], [...played, ...wins('a', 'b', 1), ...wins('b', 'a', 1)]);
    });
  });

  it('give an unbeaten fighter an interval that reaches further up than down', () => {
    const { rating, low, high } = byKey(wins('a', 'b', 10)).a;
    expect(low).toBeGreaterThan(1500);
    expect(high - rating).toBeGreaterThan(1.5 * (rating - low));
  });

  it.each(COVERAGE_CASES)('have intervals that hold the truth 92–98% of the time: %j', (field) => {
    const share = coverage({ ...field, trials: Math.ceil(3000 / field.fighters) });
    expect(share).toBeGreaterThanOrEqual(0.92);
    expect(share).toBeLessThanOrEqual(0.98);
  });
});

describe('ranks', () => {
  it('are shared until the matches separate the fighters', () => {
    const ranks = (played) => standings(played).map(({ key, rank }) => `${key}${rank}`);
    expect(ranks([...wins('a', 'b', 4), ...wins('b', 'a', 2)])).toEqual(['a1', 'b1']);
    expect(ranks([...wins('a', 'b', 40), ...wins('b', 'a', 20)])).toEqual(['a1', 'b2']);
    expect(ranks([...wins('a', 'b', 21), ...wins('b', 'a', 20), ...wins('b', 'c', 30)])).toEqual(['a1', 'b1', 'c3']);
  });

  it('part two fighters whose gap is clear, though a winless one makes their intervals overlap', () => {
    const [a, b, c] = standings([...wins('a', 'b', 650), ...wins('b', 'a', 350), ...wins('b', 'c', 500)]);
    expect(a.low).toBeLessThan(b.high);
    expect([a.rank, b.rank, c.rank]).toEqual([1, 2, 3]);
  });

  it('are never shared by fighters whose intervals are apart', () => {
    holds(results, (played) => {
      const rows = standings(played);
      for (const row of rows) {
        const above = rows.filter(({ group, low }) => group === row.group && low > row.high);
        expect(above.filter(({ rank }) => rank >= row.rank)).toEqual([]);
      }
    });
  });

  it('start again for a group that never met the others', () => {
    const rows = standings([...wins('x', 'y', 90), ...wins('a', 'b', 30), ...wins('b', 'c', 30)]);
    expect(rows.map(({ key, group, rank }) => `${key} ${group} ${rank}`)).toEqual([
      'a 0 1',
      'b 0 2',
      'c 0 3',
      'x 1 1',
      'y 1 2',
    ]);
  });
});

describe('Elo', () => {
  it('moves by K = 32, in match order', () => {
    expect(byKey(wins('a', 'b', 1)).a.elo).toBe(1516);
    expect(byKey([...wins('a', 'b', 1), ...wins('b', 'a', 1)]).a.elo).toBeCloseTo(1498.53, 2);
  });

  it('has a short history that runs from 1500 to its present value', () => {
    holds(results, (played) => {
      const rated = played.filter(([a, b]) => a !== b);
      const scoreboard = scoreboardOf(played);
      for (const { key, elo } of scoreboard.contenders.values()) {
        const history = scoreboard.historyOf(key);
        expect(history.length).toBeLessThanOrEqual(161);
        expect(history[0][1]).toBe(1500);
        expect(history.at(-1)).toEqual([rated.findLastIndex((match) => match.includes(key)) + 1, Math.round(elo)]);
      }
    });
  });
});
