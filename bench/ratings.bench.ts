// Usage: npm run bench -- ratings [TOURNAMENTS]
// The pools of real matches take a minute to play, and are kept in the temporary folder until the rules change.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createDojo } from '../src/games/dojo/dojo-game';
import { defaultConcurrency } from '../src/main/league/series/admission';
import { COVERAGE_CASES, coverage } from '../tests/league/coverage';
import { type Pool, playPool } from '../tests/league/dojo-pool';
import { falseAlarms, simulate, type Trial } from '../tests/league/pool-simulation';
import { heading, report } from './report';

const INTERVALS = 50_000;
const COVERAGE = { atLeast: 92, atMost: 98 };
const tournaments = Number(process.argv[2] ?? 100);

async function poolOf(field: number, rounds: 1 | 3): Promise<Pool> {
  const path = join(tmpdir(), `ringside-pool-${createDojo().rulesVersion}-${field}-${rounds}.json`);
  if (!existsSync(path))
    writeFileSync(path, JSON.stringify(await playPool({ fighters: 14, seeds: 40, rounds, field })));
  return JSON.parse(readFileSync(path, 'utf8'));
}

// The method's constants were chosen on fields 1 to 3.
const pools = [await poolOf(11, 1), await poolOf(12, 3), await poolOf(13, 1)];

/** Percentages, averaged over the fields. */
function measure(trial: Trial, fields = pools) {
  const results = fields.map((pool) => simulate(pool, trial, tournaments));
  return (name: keyof (typeof results)[0]) =>
    (100 * results.reduce((sum, result) => sum + result[name], 0)) / results.length;
}

heading(`Three fields of 14 scripted fighters, 7,280 real matches each, ${tournaments} tournaments a field`);
const atMost = measure({ format: 'random', matches: 314, winsAlone: true })('misordered');
report('wins alone, random, 314 matches: pairs misordered', atMost, '%');
const atOnce = defaultConcurrency('adaptive', 157);
for (const [label, trial, target] of [
  ['random, 60', { format: 'random', matches: 60 }],
  ['random, 215', { format: 'random', matches: 215 }],
  ['random, 1,000', { format: 'random', matches: 1000 }],
  ['adaptive, 157, one at a time', { format: 'adaptive', matches: 157 }, { atMost }],
  [`adaptive, 157, ${atOnce} at once`, { format: 'adaptive', matches: 157, atOnce }, { atMost }],
] as const) {
  const share = measure(trial);
  report(`${label}: pairs misordered`, share('misordered'), '%', target);
  report(`${label}: coverage`, share('covered'), '%', COVERAGE);
}

heading('The top, among eight fighters that leave out the best bots, in 56 adaptive matches');
const eight = pools.map((pool) => pool.slice(6).map((row) => row.slice(6)));
const top = measure({ format: 'adaptive', matches: 56, atOnce: defaultConcurrency('adaptive', 56) }, eight);
report('the first two have met', top('topTwoMet'), '%', { atLeast: 95 });
report('the leader is the best', top('rightLeader'), '%');
report('the chance of that which was claimed', top('claimedChance'), '%');

heading('Boards of equals that rule anyone out of first');
for (const [fighters, matches] of [
  [2, 20],
  [2, 100],
  [6, 60],
  [14, 182],
]) {
  const share = falseAlarms(pools[0], fighters, { format: 'random', matches }, 10 * tournaments);
  report(`${fighters} fighters, ${matches} matches`, 100 * share, '%', { atMost: 5 });
}

heading('Simulated wins with no margin: how often a 95% interval holds the true rating');
for (const { fighters, matches, deviation } of COVERAGE_CASES) {
  const share = coverage({ fighters, matches, deviation, trials: Math.ceil(INTERVALS / fighters) });
  report(`${fighters} fighters of deviation ${deviation}, ${matches} matches`, 100 * share, '%', COVERAGE);
}
