// Usage: npm run bench -- window-sf3 [MINUTES]
// Live matches between two typical models, from the stand-in engine to the window's canvas, one after another.
import { setTimeout as sleep } from 'node:timers/promises';
import { ringside } from '../tests/support/cli';
import { spawnFakeProvider } from '../tests/support/fake-provider-process';
import { launchDesktop } from '../tests/support/launch';
import { pickFighter } from '../tests/support/picker';
import { startStandIn } from '../tests/support/stand-in';
import { reportGrowth } from './memory-growth';
import { heading, report } from './report';

const minutes = Number(process.argv[2] ?? 0.75);

const [engine, fake] = await Promise.all([startStandIn(), spawnFakeProvider({ profile: 'typical' })]);
const { app, page, home, quit } = await launchDesktop({ env: engine.env });
const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
const result = page.locator('section[aria-label=Result]');

// Each picture of this game is put on an offscreen canvas once, on its way to the screen.
await page.evaluate(() => {
  const pen = OffscreenCanvasRenderingContext2D.prototype;
  const { putImageData } = pen;
  window.painted = 0;
  pen.putImageData = function (...args) {
    window.painted++;
    putImageData.apply(this, args);
  };
});

async function megabytes() {
  const processes = await app.evaluate(({ app }) => app.getAppMetrics());
  return processes.reduce((sum, { memory }) => sum + memory.workingSetSize / 1024, 0);
}

await pickFighter(page, 'Amber corner', fake.spec('one'));
await pickFighter(page, 'Blue corner', fake.spec('two'));
await page.getByRole('radio', { name: /Street Fighter/ }).click();
await button('Start fight').click();

const memory: number[] = [];
for (const end = Date.now() + minutes * 60_000; Date.now() < end; ) {
  if (await result.isVisible()) await button(/Rematch|Try again/).click();
  await sleep(3000);
  memory.push(await megabytes());
}
if (!(await result.isVisible())) await button('Stop').click();
await result.waitFor();
const matches = (await ringside(['matches', '--json'], { home })).json();
const played = matches.reduce((sum, { frames }) => sum + frames, 0);
const painted = await page.evaluate(() => window.painted);
await Promise.all([quit(), engine.stop(), fake.close()]);

heading(`Street Fighter in the window: ${matches.length} live matches in ${minutes} min`);
report('Frames played', played, '');
report('Matches voided as too slow', matches.filter(({ voidCause }) => voidCause === 'slow-machine').length, '');
report('Frames that never reached the canvas', Math.max(0, 100 - (100 * painted) / played), '%', { atMost: 1 });
reportGrowth(memory, minutes);
