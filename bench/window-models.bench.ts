// Usage: npm run bench -- window-models [MODELS_A_PROVIDER]
// The picker with every provider set up, and how long listings and first uses hold the thread of the game loops.
import { startFakeProvider } from '../tests/support/fake-provider';
import { launchDesktop } from '../tests/support/launch';
import { heading, median, report } from './report';

const size = Number(process.argv[2] ?? 400);
const fake = await startFakeProvider({ models: Array.from({ length: size }, (_, index) => `maker/model-${index}`) });
const { app, page, invoke, quit } = await launchDesktop({ env: fake.env });

async function longestStall(work) {
  await app.evaluate(() => {
    globalThis.delays = process.getBuiltinModule('perf_hooks').monitorEventLoopDelay({ resolution: 1 });
    globalThis.delays.enable();
  });
  await page.waitForTimeout(50);
  await work();
  return app.evaluate(() => globalThis.delays.max / 1e6);
}

/** From the event to the picture that shows its result. */
async function timeToPaint(event, act) {
  await page.evaluate((name) => {
    globalThis.painted = new Promise((resolve) => {
      const time = ({ timeStamp }) =>
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
      addEventListener(name, time, { once: true, capture: true });
    });
  }, event);
  await act();
  return page.evaluate(() => globalThis.painted);
}

heading('The longest stall of the main thread (a live match is void after 1,000 ms)');
for (const provider of ['groq', 'bedrock', 'openai', 'anthropic', 'gemini']) {
  const stall = await longestStall(() => invoke('models.test', { entry: { spec: `${provider}:model` } }));
  report(`first use of ${provider}`, stall, 'ms', { atMost: 250 });
}
const ids = (await invoke('models.sources')).map(({ id }) => id);
const listAll = () => Promise.all(ids.map((id) => invoke('models.list', { id })));
report('listing every provider', await longestStall(listAll), 'ms', { atMost: 250 });

heading(`The picker, with ${(await listAll()).flatMap(({ models }) => models).length} models`);
const corner = page.getByRole('button', { name: 'Amber corner' });
await corner.click();
await page.getByText('Prices are in').waitFor();
await page.keyboard.press('Escape');
report('opening it', await timeToPaint('click', () => corner.click()), 'ms', { atMost: 200 });
await page.getByText('Prices are in').waitFor();
const keystrokes: number[] = [];
for (const key of 'open maker/model-12') keystrokes.push(await timeToPaint('keydown', () => page.keyboard.press(key)));
report('a keystroke, median', median(keystrokes), 'ms', { atMost: 50 });

await quit();
await fake.close();
