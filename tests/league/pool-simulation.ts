// Tournaments through the real schedule and ratings, with each result drawn from a pool of real dojo matches.
import { fitRatings } from '../../src/main/league/ratings/bradley-terry';
import { Scoreboard } from '../../src/main/league/ratings/scoreboard';
import { chanceOfBest, standingsOf } from '../../src/main/league/ratings/standings';
import { Schedule } from '../../src/main/league/series/schedule';
import type { ScheduledMatch } from '../../src/main/league/series/tally';
import { FULL_HEALTH } from '../../src/shared/game';
import { seededRandom } from '../../src/shared/random';
import type { Format } from '../../src/shared/tournament';
import { identityOf, recordOf } from '../support/records';
import type { Pool, PoolMatch } from './dojo-pool';

export interface Trial {
  format: Format;
  matches: number;
  atOnce?: number;
  /** As imported results are rated. */
  winsAlone?: boolean;
}

const RECORD = recordOf('fake:0', 'fake:1');

/** Each pairing draws its seed afresh, so the pool stands for endless new games and none is a repeat. */
function playSchedule(size: number, trial: Trial, seed: number, outcome: (match: ScheduledMatch) => PoolMatch) {
  const { format, matches, atOnce = 1, winsAlone } = trial;
  const field = Array.from({ length: size }, (_, place) => identityOf(`fake:${place}`));
  const schedule = new Schedule({ field, format, matches, seed }, []);
  const running: ScheduledMatch[] = [];
  while (!schedule.complete) {
    const next = running.length < atOnce ? schedule.take(() => true, 2) : null;
    if (next) {
      running.push(next);
      continue;
    }
    const match = running.shift()!;
    const { winner, margin } = outcome(match);
    const finalHealth = winsAlone ? [] : [[FULL_HEALTH - (1 - margin), FULL_HEALTH - (1 + margin)] as const];
    schedule.settle(match, { ...RECORD, seed: match.seed, winner, finalHealth });
  }
  return schedule.results;
}

/** The ratings that the wins of the whole pool give, with no margin. */
function truthOf(pool: Pool): number[] {
  const scoreboard = new Scoreboard<number>();
  for (const a of pool.keys()) {
    for (const b of pool.keys()) for (const { winner } of pool[a][b]) scoreboard.add(a, b, winner);
  }
  const fit = fitRatings(scoreboard);
  return pool.map((_, place) => fit.ratingOf(place));
}

const mean = (values: (number | boolean)[]) => values.reduce<number>((sum, value) => sum + +value, 0) / values.length;

/** Shares, over that many tournaments. */
export function simulate(pool: Pool, trial: Trial, tournaments: number) {
  const truth = truthOf(pool);
  const best = truth.indexOf(Math.max(...truth));
  const runs = Array.from({ length: tournaments }, (_, run) => {
    const results = playSchedule(pool.length, trial, Math.imul(run + 1, 0x6d2b79f5), ({ seats: [a, b], seed }) => {
      return pool[a][b][seed % pool[a][b].length];
    });
    const fit = fitRatings(results);
    const rows = standingsOf(results, fit);
    const centreOf = (group) => mean(rows.filter((row) => row.group === group).map(({ key }) => truth[key]));
    const [first, second] = rows.map(({ key }) => results.contenders.get(key)!);
    return {
      misordered: mean(rows.flatMap((a, place) => rows.slice(place + 1).map((b) => truth[a.key] < truth[b.key]))),
      covered: mean(
        rows.map(({ key, low, high, group }) => {
          const real = 1500 + truth[key] - centreOf(group);
          return low <= real && real <= high;
        }),
      ),
      rightLeader: first.key === best,
      claimedChance: chanceOfBest(first.key, [...pool.keys()], fit),
      topTwoMet: first.matchups.has(second),
    };
  });
  const share = (name: keyof (typeof runs)[0]) => mean(runs.map((run) => run[name]));
  return {
    misordered: share('misordered'),
    covered: share('covered'),
    rightLeader: share('rightLeader'),
    claimedChance: share('claimedChance'),
    topTwoMet: share('topTwoMet'),
  };
}

/** The share of boards that rule anyone out of first, when each pair is a real one with its sides dealt by lot. */
export function falseAlarms(pool: Pool, fighters: number, trial: Trial, tournaments: number): number {
  const alarms = Array.from({ length: tournaments }, (_, run) => {
    const results = playSchedule(fighters, trial, Math.imul(run + 1, 0x6d2b79f5), ({ seats, seed }) => {
      const random = seededRandom(seed);
      const below = (limit: number) => Math.floor(random() * limit);
      const a = below(pool.length);
      const b = (a + 1 + below(pool.length - 1)) % pool.length;
      return (seats[0] < seats[1] ? pool[a][b] : pool[b][a])[below(pool[a][b].length)];
    });
    return standingsOf(results).some(({ rank }) => rank > 1);
  });
  return mean(alarms);
}
