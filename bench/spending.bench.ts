// Usage: npm run bench -- spending
import { DEFAULT_MATCH_OPTIONS } from '../src/shared/match';
import { spendingRig } from '../tests/tournaments/spending-rig';
import { heading, report } from './report';

const entries = ['cloud:a', 'cloud:b', 'cloud:c'].map((spec) => ({ spec }));
const SAMPLE = { matches: 8, budgetUsd: 1000 };
const factor = (a: number, b: number) => Math.max(a / b, b / a);

for (const clock of ['paused', 'live']) {
  const request = { entries, options: { ...DEFAULT_MATCH_OPTIONS, clock, rounds: 1 }, format: 'round-robin' };
  for (const [scale, covered] of [
    [0.22, 10],
    [2.2, 10],
    [45, 10],
    [45, 120],
  ]) {
    const rig = spendingRig({ scale });
    const guess = await rig.tournaments.estimate({ ...request, ...SAMPLE });
    const sample = await rig.play({ ...request, ...SAMPLE, seed: 1 });
    const learned = await rig.tournaments.estimate({ ...request, ...SAMPLE });
    const again = await rig.play({ ...request, ...SAMPLE, seed: 5 });
    const budgetUsd = (sample.billed / SAMPLE.matches) * covered;
    const run = await spendingRig({ scale }).play({ ...request, seed: 9, matches: 200, concurrency: 96, budgetUsd });

    heading(
      `${clock}, at ${(sample.billed / guess.spend.usd).toPrecision(2)} times the estimate, with money for ${covered} matches`,
    );
    report('billed, of the budget', (100 * run.billed) / budgetUsd, '%', { atMost: 102 });
    report('reported, of the bill', (100 * run.view.costUsd) / run.billed, '%', { atLeast: 98 });
    report('spent on finished matches', 100 * run.usefulShare, '%', { atLeast: 85 });
    report('cost from five stored matches a fighter, off by', factor(learned.spend.usd, again.billed), 'x', {
      atMost: 1.5,
    });
    report('time, likewise', factor(learned.seconds, again.seconds), 'x', { atMost: 1.5 });
  }
}
