// Usage: npm run bench -- window-reaction [MATCHES_AT_ONCE]
// Reaction while a tournament of live matches plays on the wall of the open window.
import { DEFAULT_MATCH_OPTIONS } from '../src/shared/match';
import { testApp } from '../tests/support/app';
import { floorMs, PROFILES } from '../tests/support/fake-provider';
import { spawnFakeProvider } from '../tests/support/fake-provider-process';
import { launchDesktop } from '../tests/support/launch';
import { VARIED_REPLIES } from './reactions';
import { heading, median, percentile, report } from './report';

const concurrency = Number(process.argv[2] ?? 32);
const fake = await spawnFakeProvider({ profile: 'typical', replies: VARIED_REPLIES });
const { page, home, invoke, quit } = await launchDesktop({ env: fake.env });
const name = await invoke('tournaments.start', {
  entries: Array.from({ length: 14 }, (_, at) => ({ spec: fake.spec(`model-${at}`, at % 2 ? 'bedrock' : 'custom') })),
  options: { ...DEFAULT_MATCH_OPTIONS, rounds: 1, roundSeconds: 15 },
  matches: concurrency * 4,
  concurrency,
});
await page.getByRole('navigation').getByRole('button', { name: 'Tournament' }).click();
await page.getByRole('button', { name }).click();
await page.locator('canvas').first().waitFor();

const running = [];
for (;;) {
  const view = await invoke('tournaments.view', { name });
  if (view.state !== 'running') break;
  running.push(view.running.length);
  await new Promise((resolve) => setTimeout(resolve, 1000));
}
await quit();
await fake.close();

const app = await testApp({ home });
const matches = [...app.store.matches.all({ series: name })].map(({ id }) => app.store.matches.get(id));
await app.close();
// A fighter is always free when the first reply of its round arrives.
const reactions = matches.flatMap(({ decisions }) =>
  [0, 1].flatMap((side) => decisions.find((decision) => decision.side === side)?.firstInputMs ?? []),
);
const floor = floorMs(PROFILES.typical);
const sum = (key) => matches.reduce((total, match) => total + match[key], 0);
heading(`${matches.length} typical matches with the window open`);
report('matches running at once, median', median(running), '', { atLeast: concurrency });
report(`reaction above the floor, median of ${reactions.length}`, median(reactions) - floor, 'ms', { atMost: 20 });
report('the same, 95th percentile', percentile(reactions, 0.95) - floor, 'ms');
report('late frames', (100 * sum('lateFrames')) / sum('frames'), '%', { atMost: 1 });
report('void matches', matches.filter(({ outcome }) => outcome === 'void').length, '', { atMost: 0 });
