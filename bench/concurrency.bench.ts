// Usage: npm run bench -- concurrency [MATCHES...]
// Each number is that many live matches at once, such as 64 128 192 256. It stops at the first that does not hold.
import { setTimeout } from 'node:timers/promises';
import { testApp } from '../tests/support/app';
import { spawnFakeProvider } from '../tests/support/fake-provider-process';
import { heading, median, report } from './report';
import { fourteenModels, megabytes, ONE_ROUND, REPLIES, stopwatch, watching } from './tournament-rig';

const REQUIRED = 64;
const START_GAP_MS = 40;
const ROUND_SECONDS = 25;

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [REQUIRED, 128];
const fake = await spawnFakeProvider({ replies: REPLIES });
const app = await testApp();
const models = fourteenModels(fake);

function start(seed, roundSeconds) {
  const entries = [models[seed % models.length], models[(seed + 1) % models.length]] as const;
  return app.arena.start({ ...ONE_ROUND, roundSeconds, seed, entries });
}

/** Keeps one match running until `done`, so that an early knockout does not lighten the load. */
async function keepPlaying(seed, done) {
  const records = [];
  await setTimeout(seed * START_GAP_MS);
  while (!done.aborted) {
    const match = start(seed, 99);
    const stop = () => match.stop();
    done.addEventListener('abort', stop);
    const { frames, lateFrames, voidCause, stats } = await match.done;
    done.removeEventListener('abort', stop);
    records.push({ frames, lateFrames, voidCause, reactionMs: stats[0].reactionMs });
  }
  return records;
}

// The first match loads the SDK, which no later one has to.
await start(0, 1).done;
let most = 0;
for (const size of sizes) {
  heading(`${size} live matches at once for ${ROUND_SECONDS} s, against the typical profile`);
  const elapsed = stopwatch();
  const lanes = Array.from({ length: size }, (_, seed) =>
    keepPlaying(seed, AbortSignal.timeout((size + seed) * START_GAP_MS + ROUND_SECONDS * 1000)),
  );
  let memory = 0;
  const records = (
    await watching(Promise.all(lanes), () => {
      memory = Math.max(memory, megabytes(process.memoryUsage.rss()));
    })
  ).flat();
  const total = (key) => records.reduce((sum, record) => sum + record[key], 0);
  const late = (100 * total('lateFrames')) / total('frames');
  const voided = records.filter(({ voidCause }) => voidCause !== null && voidCause !== 'stopped').length;
  const required = (atMost) => (size <= REQUIRED ? { atMost } : undefined);
  report('late frames', late, '%', required(1));
  report('void', voided, 'matches', required(0));
  report('peak memory', memory, 'MB', required(600));
  report('time to the first move (floor 460)', median(records.flatMap(({ reactionMs }) => reactionMs ?? [])), 'ms');
  report('CPU', elapsed().cores, 'cores');
  if (late >= 1 || voided > 0) break;
  most = size;
}
heading('Of those tried');
report('the most that held', most, 'matches', { atLeast: Math.min(REQUIRED, ...sizes) });
await app.close();
await fake.close();
