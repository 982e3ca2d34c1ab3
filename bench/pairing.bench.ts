// Usage: npm run bench -- pairing [FIELDS]
import { defaultConcurrency } from '../src/main/league/series/admission';
import { misorderedShare } from '../tests/tournaments/pairing-simulation';
import { heading, report } from './report';

const fields = Number(process.argv[2] ?? 600);

function measure(label, format, matches, atOnce, target?) {
  const shares = Array.from({ length: fields }, (_, seed) => 100 * misorderedShare(format, matches, seed + 1, atOnce));
  const mean = shares.reduce((total, share) => total + share) / fields;
  const error = Math.sqrt(shares.reduce((total, share) => total + (share - mean) ** 2, 0) / (fields - 1) / fields);
  report(label, mean, `% ± ${error.toFixed(2)}`, target);
  return Number(mean.toFixed(2));
}

heading(`Pairs in the wrong order, over ${fields} fields of 14 fighters whose ratings have a deviation of 230`);
const atMost = measure('random pairs, 314 matches', 'random', 314, 1);
measure('random pairs, 240 matches', 'random', 240, 1);
measure('adaptive, 240 matches, one at a time', 'adaptive', 240, 1, { atMost });
const atOnce = defaultConcurrency('adaptive', 240);
measure(`adaptive, 240 matches, ${atOnce} at once, as by default`, 'adaptive', 240, atOnce, { atMost });
