// Usage: npm run bench -- mame [MINUTES]
// Real MAME with the stand-in game, which draws less than the real one and answers a key on the same frame. Linux only.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { PAD } from '../src/shared/pad';
import { buildSet } from '../tests/mame/stand-in/set';
import { mameEnv, mamesOf } from '../tests/mame/support';
import { quickMatch, tempFolder, testApp } from '../tests/support/app';
import { spawnFakeProvider } from '../tests/support/fake-provider-process';
import { launchDesktop } from '../tests/support/launch';
import { startFight } from '../tests/support/play';
import { reportGrowth } from './memory-growth';
import { heading, median, percentile, report } from './report';

const minutes = Number(process.argv[2] ?? 1);
const STEPS = 1200;
const KEY_PRESSES = 60;
const GAME = 'Street Fighter III';

const home = tempFolder();
const env = await mameEnv(home, buildSet());
const fake = await spawnFakeProvider({ profile: 'typical' });

async function timeSteps() {
  const app = await testApp({ home, env });
  const options = { game: 'sf3', clock: 'live', rounds: 'endless', roundSeconds: 99 };
  const match = app.arena.start(quickMatch(fake.spec('one'), fake.spec('two'), options));
  const sample = () => ({ at: performance.now(), busyMs: performance.eventLoopUtilization().active });
  let [steps, first, last] = [0, sample(), sample()];
  match.onStep(() => {
    last = sample();
    if (steps++ === 0) first = last;
    if (steps > STEPS) match.stop();
  });
  const { voidCause, reason } = await match.done;
  await app.close();
  heading(`A live match between two typical models, with no window: ${steps} steps`);
  if (voidCause !== 'stopped') console.log(`  Cut short: ${reason}`);
  report('Steps a second', (1000 * (steps - 1)) / (last.at - first.at), '', { atLeast: 59.3, atMost: 59.9 });
  report("Time on the game's thread, a step", (last.busyMs - first.busyMs) / steps, 'ms', { atMost: 1 });
}

/** Each picture is put on an offscreen canvas once, and each batch of sound is started once. */
function watchPage() {
  const pen = OffscreenCanvasRenderingContext2D.prototype;
  const { putImageData } = pen;
  pen.putImageData = function (picture, ...place) {
    putImageData.call(this, picture, ...place);
    // The stand-in shows the first player's pad as the colour of a square.
    window.onPainted?.(picture.data[(4 * 384 + 4) * 4] >> 3);
  };
  const { start } = AudioBufferSourceNode.prototype;
  window.sound = { seconds: 0, leads: [] };
  AudioBufferSourceNode.prototype.start = function (when) {
    window.sound.seconds += this.buffer.duration;
    if (Math.random() < 0.05) window.sound.leads.push(1000 * (when - this.context.currentTime));
    start.call(this, when);
  };
}

await timeSteps();
const { app, page, invoke, quit } = await launchDesktop({ home, env });
const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
const result = page.locator('section[aria-label=Result]');
const nextPicture = () => page.evaluate(() => new Promise((resolve) => Object.assign(window, { onPainted: resolve })));

async function stop() {
  if (!(await result.isVisible())) await button('Stop').click();
  await result.waitFor();
}

/** From the key's own time stamp to the paint of the first picture that shows it. */
async function timeKey() {
  await page.evaluate((down) => {
    window.timing = new Promise((resolve) => {
      const onKey = ({ timeStamp }) => {
        window.onPainted = (pad) => pad & down && resolve(performance.now() - timeStamp);
        setTimeout(resolve, 1000, 1000);
      };
      window.addEventListener('keydown', onKey, { capture: true, once: true });
    });
  }, PAD.down);
  await sleep(Math.random() * 17);
  await page.keyboard.down('KeyS');
  const milliseconds = await page.evaluate(() => window.timing);
  await page.keyboard.up('KeyS');
  await sleep(150);
  return milliseconds;
}

async function timeRematch() {
  await stop();
  const clickedAt = performance.now();
  await button(/Rematch|Try again/).click();
  await result.waitFor({ state: 'hidden' });
  await nextPicture();
  return (performance.now() - clickedAt) / 1000;
}

async function megabytes() {
  const electron = (await app.evaluate(({ app }) => app.getAppMetrics())).map(({ memory }) => memory.workingSetSize);
  const mames = mamesOf(home).map((pid) =>
    Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]),
  );
  return [...electron, ...mames].reduce((sum, kilobytes) => sum + kilobytes / 1024, 0);
}

try {
  await page.evaluate(watchPage);
  await startFight(page, 'human:Bench', 'bot:idle', { game: GAME });
  await nextPicture();
  await sleep(1000);
  const keys = [];
  for (let press = 0; press < KEY_PRESSES; press++) keys.push(await timeKey());
  const rematches = [await timeRematch(), await timeRematch(), await timeRematch()];
  heading(`A person in the window: ${KEY_PRESSES} key presses and ${rematches.length} rematches`);
  report('Key press to changed picture, median', median(keys), 'ms');
  report('Key press to changed picture, p95', percentile(keys, 0.95), 'ms', { atMost: 50 });
  report('Warm rematch, from the click to the picture, slowest', Math.max(...rematches), 's', { atMost: 5 });
  await stop();
  await button('New fight').click();

  const list = () => invoke('matches.list', { offset: 0, limit: 500 });
  const before = (await list()).matches.length;
  await page.evaluate(() => Object.assign(window.sound, { seconds: 0, leads: [] }));
  await startFight(page, fake.spec('one'), fake.spec('two'), { game: GAME });
  const memory: number[] = [];
  for (const end = Date.now() + minutes * 60_000; Date.now() < end; ) {
    if (await result.isVisible()) await button(/Rematch|Try again/).click();
    await sleep(3000);
    memory.push(await megabytes());
  }
  await stop();
  const matches = (await list()).matches.slice(0, -before);
  const total = (field: string) => matches.reduce((sum, match) => sum + match[field], 0);
  const sound = await page.evaluate(() => window.sound);
  heading(`Two typical models in the window, with sound: ${matches.length} live matches in ${minutes} min`);
  report('Frames played', total('frames'), '');
  report('Matches voided as too slow', matches.filter(({ voidCause }) => voidCause === 'slow-machine').length, '');
  report('Late frames', (100 * total('lateFrames')) / total('frames'), '%', { atMost: 1 });
  report('Sound played, as a share of the game', (100 * sound.seconds) / (total('frames') / 59.5995), '%');
  report('Sound starts after its frame arrives, median', median(sound.leads), 'ms');
  reportGrowth(memory, minutes);
} finally {
  await Promise.all([quit(), fake.close()]);
}
