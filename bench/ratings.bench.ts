// Usage: npm run bench -- ratings
import { COVERAGE_CASES, coverage } from '../tests/league/coverage';
import { heading, report } from './report';

const INTERVALS = 50_000;

heading('How often a 95% interval holds the true rating');
for (const { fighters, matches, deviation } of COVERAGE_CASES) {
  const share = coverage({ fighters, matches, deviation, trials: Math.ceil(INTERVALS / fighters) });
  const label = `${fighters} fighters of deviation ${deviation}, ${matches} matches`;
  report(label, 100 * share, '%', { atLeast: 92, atMost: 98 });
}
