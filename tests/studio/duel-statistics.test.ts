import { describe, expect, test } from 'vitest';
import { PairQueue } from '../../src/main/league/duel/pair-queue';
import { fixedSizeMatches, simulateDuels, WORLDS } from './duel-simulation';

test.each(Object.keys(WORLDS))('equal prompts rarely get a winner when %s', (name) => {
  expect(simulateDuels({ share: 0.5, duels: 400, seed: 1, world: WORLDS[name] }).named).toBeLessThanOrEqual(0.05);
});

test('a 70% favourite is found nine times in ten, sooner than by a fixed-size test', () => {
  const { found, matches, covered } = simulateDuels({ share: 0.7, duels: 1000, seed: 2 });
  expect(found).toBeGreaterThanOrEqual(0.9);
  expect(matches).toBeLessThan(fixedSizeMatches(0.7, found));
  expect(covered).toBeGreaterThanOrEqual(0.95);
});

describe('pairs', () => {
  const result = (slot, won) => ({
    outcome: won === 'void' || won === 'draw' ? won : 'win',
    rated: won !== 'void' && won !== 'tampered',
    fighterKeys: slot % 2 ? ['b', 'a'] : ['a', 'b'],
    winner: { a: slot % 2, b: 1 - (slot % 2) }[won] ?? null,
  });
  const feed = (...results) => {
    const queue = new PairQueue('b');
    return results.map(([slot, won]) => queue.add(slot, result(slot, won)));
  };

  test('count in the order drawn, however they end', () => {
    expect(feed([2, 'b'], [3, 'b'], [1, 'a'], [0, 'draw'])).toEqual([[], [], [], [0.25, 1]]);
  });

  test('wait for a void match to be replayed, and skip one that is given up', () => {
    expect(feed([0, 'void'], [1, 'b'], [0, 'a']).flat()).toEqual([0.5]);
    expect(feed([1, 'b'], [2, 'a'], [3, 'a'], [0, 'void'], [0, 'void'], [0, 'void']).flat()).toEqual([0]);
  });

  test('skip a match that was kept off the boards', () => {
    expect(feed([0, 'tampered'], [1, 'b'], [2, 'a'], [3, 'a']).flat()).toEqual([0]);
  });
});
