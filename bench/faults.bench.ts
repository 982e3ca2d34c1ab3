// Usage: npm run bench -- faults [MATCHES]
// Whole matches between scripted models on simulated time, with a share of their requests hanging.
import { stage } from '../tests/match/rig';
import { heading, report } from './report';

const matches = Number(process.argv[2] ?? 200);
const HANG_SHARE = 0.005;

for (const clock of ['live', 'paused']) {
  const counts = { requests: 0, hangs: 0, voids: 0, blamed: 0 };
  const script = () => {
    counts.requests++;
    if (Math.random() >= HANG_SHARE) return {};
    counts.hangs++;
    return { firstTokenMs: 3_600_000 };
  };
  for (let seed = 1; seed <= matches; seed++) {
    const { outcome, decisions } = await stage(script, script, { clock, seed, rounds: 3, roundSeconds: 99 }).play();
    if (outcome === 'void') counts.voids++;
    counts.blamed += decisions.filter(({ stop, fault }) => stop === 'timeout' && fault === null).length;
  }
  heading(`${matches} matches on the ${clock} clock`);
  report('requests', counts.requests, '');
  report('that hung', counts.hangs, '');
  report('hangs held against a model', counts.blamed, '');
  report('void', (100 * counts.voids) / matches, '%', { atMost: 1 });
}
