import { describe, expect, test } from 'vitest';
import { ATTEMPTS_PER_MATCH, Schedule } from '../../src/main/league/series/schedule';
import type { ScheduledMatch } from '../../src/main/league/series/tally';
import { defaultMatches, FORMATS } from '../../src/shared/tournament';
import { identityOf, recordOf } from '../support/records';

const field = ['a', 'b', 'c', 'd', 'e'].map((name) => identityOf(`fake:${name}`));
const planOf = (format, matches, seed = 7) => ({ field, format, matches, seed });
const next = (schedule) => schedule.take(() => true, 2);

function resultOf({ seats: [first, second], slot, seed }: ScheduledMatch, changes = {}) {
  return recordOf(field[first], field[second], first < second ? 0 : 1, {
    seed,
    series: { name: 't', slot },
    ...changes,
  });
}

function playOut(schedule, most = Infinity) {
  const matches: ScheduledMatch[] = [];
  while (!schedule.complete && matches.length < most) {
    const scheduled = next(schedule);
    schedule.settle(scheduled, resultOf(scheduled));
    matches.push(scheduled);
  }
  return matches;
}

describe.each(FORMATS.filter((format) => format !== 'knockout'))('%s', (format) => {
  test('each pairing is played from both sides on one seed', () => {
    const matches = playOut(new Schedule(planOf(format, 30), []));
    expect(matches.map(({ slot }) => slot)).toEqual([...Array(30).keys()]);
    for (let slot = 0; slot < 30; slot += 2) {
      expect(matches[slot + 1]).toMatchObject({ seed: matches[slot].seed, seats: matches[slot].seats.toReversed() });
    }
    expect(new Set(matches.map(({ seed }) => seed)).size).toBe(15);
  });

  test('a schedule rebuilt from its matches goes on as the first would have', () => {
    const whole = playOut(new Schedule(planOf(format, 20), []));
    const rest = playOut(
      new Schedule(
        planOf(format, 20),
        whole.slice(0, 7).map((scheduled) => resultOf(scheduled)),
      ),
    );
    expect(rest).toEqual(whole.slice(7));
  });
});

test('a round robin gives every pair one match from each side', () => {
  const matches = playOut(new Schedule(planOf('round-robin', defaultMatches('round-robin', 5)), []));
  expect(new Set(matches.map(({ seats }) => seats.join())).size).toBe(20);
});

test('a gauntlet sets the newcomer against each of the others', () => {
  const matches = playOut(new Schedule(planOf('gauntlet', 8), []));
  expect(matches.map(({ seats }) => seats.join('')).sort()).toEqual(['01', '02', '03', '04', '10', '20', '30', '40']);
});

test('no more matches start than are wanted, even an odd number', () => {
  const schedule = new Schedule(planOf('random', 3), []);
  expect([1, 2, 3, 4].map(() => next(schedule) !== null)).toEqual([true, true, true, false]);
});

test('a void match is played again a bounded number of times, and then another takes its place', () => {
  const schedule = new Schedule(planOf('random', 2), []);
  const slots: number[] = [];
  while (!schedule.complete) {
    const scheduled = next(schedule);
    slots.push(scheduled.slot);
    schedule.settle(scheduled, resultOf(scheduled, scheduled.slot === 0 ? { outcome: 'void', winner: null } : {}));
  }
  expect(slots.filter((slot) => slot === 0)).toHaveLength(ATTEMPTS_PER_MATCH);
  expect(schedule).toMatchObject({ played: 2, voided: ATTEMPTS_PER_MATCH });
});

test.each(['round-robin', 'adaptive'])('%s moves on from two fighters who only repeat one game', (format) => {
  const schedule = new Schedule(planOf(format, 60), []);
  const seats: string[] = [];
  while (!schedule.complete) {
    const scheduled = next(schedule);
    const fixed = Math.max(...scheduled.seats) === 1;
    schedule.settle(scheduled, resultOf(scheduled, fixed ? { winner: null, fingerprint: 1 } : {}));
    seats.push(scheduled.seats.toSorted().join(''));
  }
  const repeated = seats.filter((pair) => pair === '01').length;
  expect(schedule.results.repeats).toBe(repeated - 1);
  expect(repeated).toBeLessThanOrEqual(12);
});
