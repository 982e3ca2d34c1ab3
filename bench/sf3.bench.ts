// Usage: npm run bench -- sf3 [SECONDS]
// The tracker, and Ringside's own time for each step of a live match through the stand-in engine.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { STAGED_RULES } from '../src/games/dojo/rules';
import { createWorld } from '../src/games/dojo/world';
import { Tracker } from '../src/games/sf3/diambra/tracker';
import { quickMatch, testApp } from '../tests/support/app';
import { spawnFakeProvider } from '../tests/support/fake-provider-process';
import { hasRealFrames, realFrame } from '../tests/support/real-frames';
import { startStandIn } from '../tests/support/stand-in';
import { drawPicture } from '../tests/support/stand-in/picture';
import { heading, median, report } from './report';

const seconds = Number(process.argv[2] ?? 20);

function medianMs(work: (run: number) => unknown) {
  return median(
    Array.from({ length: 1000 }, (_, run) => {
      const start = performance.now();
      work(run);
      return performance.now() - start;
    }),
  );
}

heading(`The tracker, on ${hasRealFrames ? 'four real frames' : "the stand-in's picture"}`);
const frames = hasRealFrames
  ? await Promise.all([1, 2, 3, 4].map(realFrame))
  : [drawPicture(createWorld(STAGED_RULES, { seed: 1, rounds: 1, roundSeconds: 99, superArt: 3 }))];
const tracker = new Tracker();
const learning = medianMs((run) => tracker.learn(frames[run % frames.length]!));
const locating = medianMs((run) => tracker.locate(frames[run % frames.length]!));
report('Learning the outfits, once a round', learning, 'ms');
report('Finding both fighters', locating, 'ms', { atMost: 0.3 });

heading(`A live match of ${seconds} s between two typical models, through the stand-in engine`);
const [engine, fake] = await Promise.all([startStandIn(), spawnFakeProvider({ profile: 'typical' })]);
const app = await testApp({ env: engine.env });
const options = { game: 'sf3', clock: 'live', rounds: 'endless', roundSeconds: 99 };
const match = app.arena.start(quickMatch(fake.spec('one'), fake.spec('two'), options));

const sample = () => ({ at: performance.now(), cpu: process.cpuUsage(), loop: performance.eventLoopUtilization() });
let [steps, first] = [0, sample()];
match.onStep(() => {
  if (steps++ === 0) first = sample();
  if (performance.now() - first.at >= seconds * 1000) match.stop();
});
const { frames: played, lateFrames, recording, voidCause, reason } = await match.done;
const last = sample();
await Promise.all([app.close(), engine.stop(), fake.close()]);
if (voidCause !== 'stopped') console.log(`  Cut short: ${reason}`);

const cpuMs = (last.cpu.user + last.cpu.system - first.cpu.user - first.cpu.system) / 1000;
const elapsed = (last.at - first.at) / 1000;
report('Steps a second', (steps - 1) / elapsed, '', { atLeast: 59.4 });
report('Late frames', (100 * lateFrames) / played, '%', { atMost: 1 });
report("Time on the game loop's thread, a step", (last.loop.active - first.loop.active) / steps, 'ms', { atMost: 2 });
report('CPU time on all threads, video included, a step', cpuMs / steps, 'ms');
report('Video', (statSync(join(app.home, 'videos', recording.video)).size / 2 ** 20 / elapsed) * 60, 'MB a minute');
