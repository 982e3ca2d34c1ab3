// Usage: npm run bench -- window-stage [SECONDS]
import { startFakeProvider } from '../tests/support/fake-provider';
import { launchDesktop } from '../tests/support/launch';
import { heading, percentile, report } from './report';

const seconds = Number(process.argv[2] ?? 20);
const fake = await startFakeProvider({
  profile: 'fast',
  log: false,
  reply: () => `- Move Closer\n- Fireball\n- High Kick\nSay: That makes ${fake.served}, and there is more to come.`,
});
const { app, page, invoke, quit } = await launchDesktop({ env: fake.env });
await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setContentSize(1920, 1080));
// A smaller display keeps the window smaller.
if (await page.evaluate(() => innerWidth < 1920 || innerHeight < 1080))
  await page.setViewportSize({ width: 1920, height: 1080 });
const entries = ['gpt-4o', 'gpt-4o-mini'].map((model) => ({ spec: fake.spec(model, 'openai'), speaks: true }));
const options = { game: 'dojo', clock: 'live', rounds: 'endless', roundSeconds: 99, superArt: 3 };
await invoke('fight.start', { ...options, entries, seed: 1, speed: 1 });
await page.reload();
await page.getByRole('button', { name: 'Stage F8' }).waitFor();
await page.keyboard.press('F8');
await page.locator('.stage-words').first().waitFor();

const { size, times } = await page.locator('.stage canvas').evaluate(async (canvas, ms) => {
  const pen = canvas.getContext('2d');
  const { setTransform } = pen;
  const painted = new Set<number>();
  pen.setTransform = (...matrix) => {
    // The timeline stands still within a display's frame, so each counts once.
    painted.add(Number(document.timeline.currentTime));
    setTransform.apply(pen, matrix);
  };
  await new Promise((resolve) => setTimeout(resolve, ms));
  return { size: `${innerWidth}×${innerHeight}, the game ${canvas.width} px wide`, times: [...painted] };
}, seconds * 1000);
await quit();
await fake.close();

const gaps = times.slice(1).map((time, index) => time - times[index]);
heading(`A live fight of two talking models on the stage, at ${size}`);
report('frames painted', times.length / seconds, 'a second', { atLeast: 59 });
report('99th percentile of the time between two', percentile(gaps, 0.99), 'ms', { atMost: 34 });
