import { Scoreboard, winChance } from '../../src/main/league/ratings/scoreboard';
import { standingsOf } from '../../src/main/league/ratings/standings';
import { seededRandom } from '../../src/shared/random';

/** Plays random pairs among fighters of known strength, and gives the share of 95% intervals that hold the truth. */
export function coverage({ fighters, matches, deviation, trials }) {
  const random = seededRandom(fighters * matches);
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const held: boolean[] = [];
  for (let trial = 0; trial < trials; trial++) {
    const truth = Array.from({ length: fighters }, () => deviation * normal());
    const scoreboard = new Scoreboard<number>();
    for (let match = 0; match < matches; match++) {
      const a = Math.floor(random() * fighters);
      const b = (a + 1 + Math.floor(random() * (fighters - 1))) % fighters;
      scoreboard.add(a, b, random() < winChance(truth[a] - truth[b]) ? 0 : 1);
    }
    const standings = standingsOf(scoreboard);
    for (const { key, low, high, group } of standings) {
      // A rating says where a fighter stands in its group, whose average is 1500.
      const peers = standings.filter((peer) => peer.group === group);
      const real = 1500 + truth[key] - peers.reduce((sum, peer) => sum + truth[peer.key], 0) / peers.length;
      held.push(low <= real && real <= high);
    }
  }
  return held.filter(Boolean).length / held.length;
}

export const COVERAGE_CASES = [
  { fighters: 14, matches: 314, deviation: 230 },
  { fighters: 14, matches: 60, deviation: 230 },
  { fighters: 14, matches: 2000, deviation: 230 },
  { fighters: 6, matches: 60, deviation: 100 },
  { fighters: 6, matches: 30, deviation: 400 },
  { fighters: 2, matches: 20, deviation: 230 },
];
