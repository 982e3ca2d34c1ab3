// Usage: npm run bench -- window-studio [KEYSTROKES]
import { DEFAULT_PROMPT } from '../src/shared/prompts/shipped';
import { launchDesktop } from '../tests/support/launch';
import { heading, median, percentile, report } from './report';

const keystrokes = Number(process.argv[2] ?? 80);
const PARAGRAPH =
  'When the opponent is on your {{ opponent.side }} and you have {{ me.health }} health, keep your guard up and wait. ' +
  '{% if distance > 150 %}Throw a fireball, then step in behind it.{% else %}Poke with a medium kick.{% endif %} ' +
  'Read their habits, and never repeat a move that they have just punished.\n';

function promptOf(kilobytes: number) {
  const paragraphs = Math.floor((kilobytes * 1000 - DEFAULT_PROMPT.source.length) / PARAGRAPH.length);
  return PARAGRAPH.repeat(Math.max(0, paragraphs)) + DEFAULT_PROMPT.source;
}

/** From the key's own time stamp to the end of the first frame that shows it in the preview. */
function timeKeystrokes() {
  window.delays = [];
  const preview = document.querySelector('textarea[aria-label=System]');
  document.addEventListener(
    'keydown',
    ({ timeStamp }) => {
      const before = preview.value;
      const check = () => {
        if (preview.value === before) return requestAnimationFrame(check);
        scheduler.postTask(() => window.delays.push(performance.now() - timeStamp), { priority: 'user-blocking' });
      };
      requestAnimationFrame(check);
    },
    true,
  );
}

const { page, invoke, quit } = await launchDesktop();
try {
  const sizes = [20, 2, 95];
  for (const size of sizes)
    await invoke('prompts.create', { name: `${size} KB`, source: promptOf(size), origin: null });

  heading('The Studio screen');
  const opened = performance.now();
  await page.getByRole('navigation').getByRole('button', { name: 'Studio' }).click();
  await page.waitForFunction(() => document.querySelector('textarea[aria-label=System]')?.value);
  report('first opened, to its preview', performance.now() - opened, 'ms');
  await page.evaluate(timeKeystrokes);

  for (const size of sizes) {
    await page.getByLabel('Open prompt').selectOption(`${size} KB`);
    await page.waitForTimeout(1000);
    await page.getByRole('textbox', { name: 'Prompt text' }).focus();
    await page.keyboard.type('Stay calm and block low. '.repeat(keystrokes).slice(0, keystrokes), { delay: 120 });
    await page.waitForFunction((count) => window.delays.length === count, keystrokes);
    const delays = await page.evaluate(() => window.delays.splice(0));
    const target = size === 20 ? { atMost: 50 } : undefined;
    report(`keystroke to preview, ${size} KB prompt: median`, median(delays), 'ms', target);
    report(`keystroke to preview, ${size} KB prompt: p95`, percentile(delays, 0.95), 'ms', target);
  }
} finally {
  await quit();
}
