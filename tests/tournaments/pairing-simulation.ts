import { fitRatings } from '../../src/main/league/ratings/bradley-terry';
import { winChance } from '../../src/main/league/ratings/scoreboard';
import { Schedule, type ScheduledMatch } from '../../src/main/league/series/schedule';
import { seededRandom } from '../../src/shared/random';
import type { Format } from '../../src/shared/tournament';
import { identityOf, recordOf } from '../support/records';

const FIGHTERS = 14;
const DEVIATION = 230;
const field = Array.from({ length: FIGHTERS }, (_, place) => identityOf(`fake:${place}`));
const results = [0, 1].map((winner) => recordOf(field[0], field[1], winner as 0 | 1));

/**
 * Runs the real schedule against fighters of known strength, with `atOnce` matches in progress, and gives the share
 * of pairs that the final ratings put in the wrong order.
 */
export function misorderedShare(format: Format, matches: number, seed: number, atOnce = 1) {
  const random = seededRandom(Math.imul(seed, 0x6d2b79f5));
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const truth = field.map(() => DEVIATION * normal());

  const schedule = new Schedule({ field, format, matches, seed }, []);
  const running: ScheduledMatch[] = [];
  while (!schedule.complete) {
    const next = running.length < atOnce ? schedule.take(() => true, 2) : null;
    if (next) {
      running.push(next);
    } else {
      const scheduled = running.shift()!;
      schedule.settle(
        scheduled,
        results[random() < winChance(truth[scheduled.seats[0]] - truth[scheduled.seats[1]]) ? 0 : 1],
      );
    }
  }

  const fit = fitRatings(schedule.results);
  let misordered = 0;
  for (const a of field.keys()) {
    for (const b of field.keys()) {
      if (truth[a] > truth[b] && fit.of(a).rating <= fit.of(b).rating) misordered++;
    }
  }
  return misordered / ((FIGHTERS * (FIGHTERS - 1)) / 2);
}
