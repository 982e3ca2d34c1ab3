// Usage: npm run bench -- paused-tournament
import { testApp } from '../tests/support/app';
import { spawnFakeProvider } from '../tests/support/fake-provider-process';
import { heading, report } from './report';
import { fourteenModels, ONE_ROUND, REPLIES, stopwatch } from './tournament-rig';

const [app, fake] = await Promise.all([testApp(), spawnFakeProvider({ replies: REPLIES })]);

heading('40 one-round paused matches among five typical models, with default options');
const seen = new Map<string, [first: number, last: number]>();
const timer = setInterval(() => {
  const now = performance.now();
  for (const { id } of app.arena.running()) seen.set(id, [seen.get(id)?.[0] ?? now, now]);
}, 50);
const time = stopwatch();
const entries = fourteenModels(fake).slice(0, 5);
await (await app.tournaments.start({ entries, matches: 40, options: { ...ONE_ROUND, clock: 'paused' } })).done;
const { seconds } = time();
clearInterval(timer);
const longest = Math.max(...[...seen.values()].map(([first, last]) => last - first)) / 1000;
report('the longest match', longest, 's');
report(
  'from the first match to the end',
  (performance.now() - Math.min(...[...seen.values()].flat())) / 1000 / longest,
  'times that',
);
report('the whole tournament', seconds / longest, 'times that', { atMost: 1.15 });
await Promise.all([app.close(), fake.close()]);
