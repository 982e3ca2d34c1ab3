// Usage: npm run bench -- matches [MATCHES]
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { quickMatch, tempFolder, testApp } from '../tests/support/app';
import { fillStore } from '../tests/support/big-store';
import { heading, report } from './report';
import { megabytes, stopwatch, watching } from './tournament-rig';

const count = Number(process.argv[2] ?? 100_000);
const home = tempFolder();
fillStore(home, count);
const app = await testApp({ home });
const { id, frames } = await app.arena.start(quickMatch('bot:master', 'bot:zoner', { rounds: 3, roundSeconds: 99 }))
  .done;

async function time(label, work, atMost = 200) {
  const elapsed = stopwatch();
  await work();
  report(label, 1000 * elapsed().seconds, 'ms', { atMost });
}

heading(`A store of ${count.toLocaleString('en')} matches`);
const stalls = monitorEventLoopDelay({ resolution: 1 });
stalls.enable();
await time('the first page of the list, from cold', () => app.store.matches.list({ limit: 240 }));
await time('its last page', () => app.store.matches.list({ offset: count - 240, limit: 240 }));
await time('a search for two words', () => app.store.matches.list({ text: 'up-17 up-23', limit: 240 }));
await time(`opening and verifying a replay of ${frames} frames, from cold`, () => app.replays.open(id));
await time('seeking to its end', () => app.replays.frameAt(id, frames), 50);

const exports = [
  { kind: 'matches', filter: {} },
  { kind: 'decisions', filter: { text: 'up-17' }, winnersOnly: false, messagesOnly: false },
] as const;
for (const request of exports) {
  const elapsed = stopwatch();
  const before = process.memoryUsage.rss();
  let peak = before;
  const look = () => {
    peak = Math.max(peak, process.memoryUsage.rss());
  };
  const written = await watching(app.replays.exportTo(join(home, request.kind), request), look);
  look();
  const size = megabytes(statSync(written.path).size).toFixed(0);
  report(`exporting ${written.count.toLocaleString('en')} ${request.kind} (${size} MB)`, elapsed().seconds, 's');
  report('  memory added meanwhile', megabytes(peak - before), 'MB', { atMost: 100 });
}
report("the longest stall of the game loops' thread", stalls.max / 1e6, 'ms');
await app.close();
