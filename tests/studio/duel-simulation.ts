import { SequentialTest } from '../../src/main/league/duel/sequential-test';
import { DEFAULT_DUEL_MATCHES } from '../../src/shared/duel';
import { seededRandom } from '../../src/shared/random';

/** Each gives B's share of one pair, and averages `share`. */
export const WORLDS = {
  'independent matches': (share, random) => (Number(random() < share) + Number(random() < share)) / 2,
  'one seat is favoured': (share, random) => (Number(random() < share + 0.2) + Number(random() < share - 0.2)) / 2,
  'a fifth are draws': (share, random) => {
    const match = () => (random() < 0.2 ? 0.5 : Number(random() < (share - 0.1) / 0.8));
    return (match() + match()) / 2;
  },
  'the seed decides both matches': (share, random) => Number(random() < share),
};

export function simulateDuels({ share, duels, seed, world = WORLDS['independent matches'] }) {
  const random = seededRandom(seed);
  const totals = { a: 0, b: 0, covered: 0, matches: 0 };
  for (let duel = 0; duel < duels; duel++) {
    const test = new SequentialTest(DEFAULT_DUEL_MATCHES);
    let evidence;
    do {
      test.add(world(share, random));
      evidence = test.evidence();
    } while (!evidence.finding && test.pairs * 2 < DEFAULT_DUEL_MATCHES);
    totals.a += Number(evidence.finding === 'a');
    totals.b += Number(evidence.finding === 'b');
    totals.covered += Number(evidence.low <= share && share <= evidence.high);
    totals.matches += test.pairs * 2;
  }
  const { a, b, covered, matches } = totals;
  return { named: (a + b) / duels, found: b / duels, covered: covered / duels, matches: matches / duels };
}

/** The fewest matches with which an exact two-sided binomial test at 5% reaches this power. */
export function fixedSizeMatches(share, power) {
  const atLeast = (wins, matches, chance) => {
    let [term, sum] = [chance ** matches, 0];
    for (let k = matches; k >= wins; k--) {
      sum += term;
      term *= (k / (matches - k + 1)) * ((1 - chance) / chance);
    }
    return sum;
  };
  for (let matches = 1; ; matches++) {
    let needed = Math.ceil(matches / 2);
    while (atLeast(needed, matches, 0.5) > 0.025) needed++;
    if (atLeast(needed, matches, share) >= power) return matches;
  }
}
