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

describe('best places', () => {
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

  it('hold the place between them, and turn over when every result does', () => {
    holds(results, (played) => {
      const rows = standings(played);
      const turned = standings(played.map(([first, second, winner]) => [second, first, winner]));
      for (const { key, group, place, rank, worstPlace } of rows) {
        expect(rank <= place && place <= worstPlace).toBe(true);
        const size = rows.filter((row) => row.group === group).length;
        expect(turned.find((row) => row.key === key).rank).toBe(size + 1 - worstPlace);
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

describe('results with a margin', () => {
  const games = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const width = ({ low, high }) => high - low;

  it('count an identical game once, from either side', () => {
    const repeated = games(8, (index) => (index % 2 ? ['b', 'a', 1, -0.3, 7, 99] : ['a', 'b', 0, 0.3, 7, 99]));
    expect(standings(repeated)).toEqual(standings(repeated.slice(0, 1)));
    expect(standings(repeated).map(({ rank }) => rank)).toEqual([1, 1]);
    expect(scoreboardOf(repeated)).toMatchObject({ matches: 1, repeats: 7 });
  });

  it('take a pair whose matches always agree for hardly more than one match', () => {
    const game = (index, seed) => ['a', 'b', index % 3 ? 0 : 1, index % 3 ? 0.5 : -0.5, seed];
    const single = games(90, (index) => game(index, index));
    const [once, paired] = [byKey(single).a, byKey([...single, ...single]).a];
    const independent = byKey(games(180, (index) => game(index, index))).a;
    expect(width(paired)).toBeGreaterThan(0.95 * width(once));
    expect(width(independent)).toBeLessThan(0.8 * width(once));
  });

  it('put the wider of two equal records first', () => {
    const beats = (winner, margin) => games(4, (seed) => [winner, 'c', 0, margin, seed]);
    expect(standings([...beats('a', 0.1), ...beats('b', 0.6)]).map(({ key }) => key)).toEqual(['b', 'a', 'c']);
  });

  it('keep the meaning of a gap, even for a fighter that wins narrowly and loses heavily', () => {
    const { a, b } = byKey(games(2000, (seed) => (seed % 4 ? ['a', 'b', 0, 0.1, seed] : ['a', 'b', 1, -0.6, seed])));
    expect(winChance(a.rating - b.rating)).toBeCloseTo(0.75, 1);
  });

  it('ignore the order of the matches and the seats', () => {
    const margin = fc.integer({ min: -10, max: 10 }).map((tenths) => tenths / 10);
    holds(fc.array(fc.tuple(fighter, fighter, margin, fc.nat(3)), { maxLength: 40 }), (drawn) => {
      const result = (a, b, lead, seed) => [a, b, lead === 0 ? null : Number(lead < 0), lead, seed];
      const swapped = drawn.map(([a, b, lead, seed]) => result(b, a, -lead, seed)).reverse();
      expectSameRatings(
        swapped,
        drawn.map((each) => result(...each)),
      );
    });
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
