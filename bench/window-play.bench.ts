// Usage: npm run bench -- window-play [SECONDS]
// A picture counts as changed once the page has painted it. The compositor and the display come after that.
import { setTimeout as sleep } from 'node:timers/promises';
import { spawnFakeProvider } from '../tests/support/fake-provider-process';
import { launchDesktop } from '../tests/support/launch';
import { dojoState, rigPage, startFight } from '../tests/support/play';
import { heading, median, percentile, report } from './report';

const seconds = Number(process.argv[2] ?? 20);
/** Neither fighter is hurt, so that the round lasts. */
const REPLIES = ['- Jump Away\n- Low Kick\n- Low Block\n- High Kick\n', '- Block\n- Sweep\n- Move Away\n'];

const provider = await spawnFakeProvider({ profile: 'typical', replies: REPLIES });
const { page, quit } = await launchDesktop();

async function begin(amber: string, blue: string) {
  await startFight(page, amber, blue);
  while ((await dojoState(page))?.phase !== 'fight') await sleep(100);
  await sleep(1000);
}

/** From the key's own time stamp to the paint of the first frame in which the fighter answers it. */
async function timeKey(key: string) {
  await page.evaluate(() => {
    window.timing = new Promise((resolve) => {
      const onKey = ({ timeStamp }) => {
        window.onPainted = ({ fighters }) => {
          if (fighters[0].action === 'idle') return;
          window.onPainted = null;
          scheduler.postTask(() => resolve(performance.now() - timeStamp), { priority: 'user-blocking' });
        };
      };
      window.addEventListener('keydown', onKey, { capture: true, once: true });
    });
  });
  await sleep(Math.random() * 17);
  await page.keyboard.down(key);
  const milliseconds = await page.evaluate(() => window.timing);
  await page.keyboard.up(key);
  // Long enough that two presses are never a dash.
  await sleep(150);
  return milliseconds;
}

/** A frame has been painted when its state is read within an animation frame. */
function notePaints() {
  let animating = false;
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      animating = true;
      callback(now);
      animating = false;
    });
  window.onFrame = (frame) => {
    const { state } = frame;
    Object.defineProperty(frame, 'state', {
      get() {
        if (animating) window.onPainted?.(state);
        return state;
      },
    });
  };
}

try {
  await rigPage(page);
  await page.evaluate(notePaints);

  await begin('human:Bench', provider.spec());
  const timings = [];
  for (let press = 0; press < seconds * 4; press++) timings.push(await timeKey(press % 2 ? 'KeyD' : 'KeyA'));
  heading(`A person against a streaming model, ${timings.length} key presses`);
  report('Key press to changed picture, median', median(timings), 'ms', { atMost: 35 });
  report('Key press to changed picture, p95', percentile(timings, 0.95), 'ms', { atMost: 50 });
  await page.getByRole('button', { name: 'Stop', exact: true }).click();
  await page.getByRole('button', { name: 'New fight' }).click();

  await begin(provider.spec('first'), provider.spec('second'));
  const { played, painted, elapsed } = await page.evaluate(async (duration) => {
    const shown = new Set();
    const start = performance.now();
    window.onPainted = ({ frame }) => shown.add(frame);
    await new Promise((resolve) => setTimeout(resolve, duration));
    const played = Math.max(...shown) - Math.min(...shown) + 1;
    return { played, painted: shown.size, elapsed: performance.now() - start };
  }, seconds * 1000);
  heading(`Two models streaming, ${seconds} s`);
  report('Frames painted', painted / (elapsed / 1000), 'a second', { atLeast: 59.4 });
  report('Frames dropped', 100 * (1 - painted / played), '%', { atMost: 1 });
} finally {
  await quit();
  await provider.close();
}
