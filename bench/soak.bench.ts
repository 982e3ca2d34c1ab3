// Usage: npm run bench -- soak [MATCHES]
import { testApp } from '../tests/support/app';
import { spawnFakeProvider } from '../tests/support/fake-provider-process';
import { auditOf, SOAK_FAULTS } from '../tests/tournaments/audit';
import { heading, report } from './report';
import { fourteenModels, megabytes, ONE_ROUND, REPLIES, stopwatch, watching } from './tournament-rig';

const matches = Number(process.argv[2] ?? 1000);
const fake = await spawnFakeProvider({ replies: REPLIES, faults: SOAK_FAULTS, faultEvery: 10 });
// One hung request voids its match, so rounds are short enough for most matches to meet none.
const app = await testApp({ settings: { firstTokenTimeoutSeconds: 2 } });
const options = { ...ONE_ROUND, clock: 'paused', roundSeconds: 5 } as const;

heading(`${matches} matches with a tenth of the requests throttled, cut, hung or malformed`);
const elapsed = stopwatch();
const tournament = await app.tournaments.start({ entries: fourteenModels(fake, 'instant'), matches, options });
const samples: { share: number; heap: number; rss: number }[] = [];
const result = await watching(tournament.done, () => {
  globalThis.gc!();
  const { heapUsed, external, rss } = process.memoryUsage();
  samples.push({
    share: tournament.view().played / matches,
    heap: megabytes(heapUsed + external),
    rss: megabytes(rss),
  });
});
const audit = auditOf(app, result.name);

/** The mean of a measure while the tournament was between these shares done. */
function during(from, to, measure) {
  const values = samples.filter(({ share }) => share >= from && share < to).map((sample) => sample[measure]);
  return values.reduce((total, value) => total + value, 0) / values.length;
}

report('requests', (await fake.stats()).served, '');
report('played', result.played, 'matches', { atLeast: matches, atMost: matches });
report('stored and rated, each in a slot of its own', audit.ratedSlots, 'matches', {
  atLeast: matches,
  atMost: matches,
});
report('void, and not rated', audit.voided, 'matches');
report('faults retried within rated matches', audit.retried, '');
report('rated after a hung request was retried', audit.ratedWithHang, 'matches');
report('fighters benched', result.benched.length, '');
report('time', elapsed().seconds, 's');
report('live memory in the second quarter', during(0.25, 0.5, 'heap'), 'MB');
report('its growth by the last quarter', during(0.75, 0.95, 'heap') - during(0.25, 0.5, 'heap'), 'MB', { atMost: 10 });
report('resident memory in the second quarter', during(0.25, 0.5, 'rss'), 'MB');
report('resident memory in the last quarter', during(0.75, 0.95, 'rss'), 'MB');
await app.close();
await fake.close();
