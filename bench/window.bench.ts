// Usage: npm run bench -- window
// The launch and each screen's first opening, on an empty store and on one of 100,000 matches.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { SCREEN_TITLES } from '../src/shared/screens';
import { fillStore } from '../tests/support/big-store';
import { tempFolder, testEnv } from '../tests/support/environment';
import { APP_ARGS, launchDesktop } from '../tests/support/launch';
import { heading, median, report } from './report';

const LAUNCHES = 5;
const VISITS = 3;
const SCREENS = Object.values(SCREEN_TITLES).filter((title) => !['Fight', 'Booth'].includes(title));

/** Playwright slows a launch, so this runs the app from a script that only watches for the button. */
const WATCHER = `
import { app } from 'electron';
app.once('web-contents-created', (_event, page) => page.once('dom-ready', async () => {
  await page.executeJavaScript(\`new Promise(function look(done) {
    const ready = [...document.querySelectorAll('button')].some((button) => button.textContent === 'Start fight');
    requestAnimationFrame(() => (ready ? setTimeout(done) : look(done)));
  })\`);
  console.log('ready');
  app.quit();
}));
await import(${JSON.stringify(resolve('out/main/desktop.js'))});`;

async function timeLaunch(home) {
  const script = join(home, 'watcher.mjs');
  writeFileSync(script, WATCHER);
  const env = await testEnv(home);
  const started = performance.now();
  const child = spawn(process.env.ELECTRON_EXEC_PATH, [script, ...APP_ARGS.slice(1)], {
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  await once(child.stdout, 'data');
  const elapsed = performance.now() - started;
  await once(child, 'exit');
  return elapsed;
}

/** From the click to the first painted frame with the screen's title and nothing still loading. */
function timeScreen(title) {
  return new Promise((done) => {
    const started = performance.now();
    [...document.querySelectorAll('nav button')].find((button) => button.textContent === title).click();
    requestAnimationFrame(function look() {
      const titled = document.querySelector('h1')?.textContent.toLowerCase().includes(title.toLowerCase());
      if (titled && !document.querySelector('.spinner-block')) setTimeout(() => done(performance.now() - started));
      else requestAnimationFrame(look);
    });
  });
}

for (const matches of [0, 100_000]) {
  heading(`The window, with ${matches.toLocaleString('en')} stored matches`);
  const home = tempFolder();
  if (matches > 0) await fillStore(home, matches);
  const launches = [];
  for (let count = 0; count < LAUNCHES; count++) launches.push(await timeLaunch(home));
  report('first launch to a usable Fight screen', launches[0], 'ms', { atMost: 1500 });
  report('later launches', median(launches.slice(1)), 'ms', { atMost: 1500 });

  const times = new Map(SCREENS.map((title) => [title, []]));
  for (let visit = 0; visit < VISITS; visit++) {
    const { page, quit } = await launchDesktop({ home });
    await page.waitForTimeout(1500);
    for (const title of SCREENS) {
      await page.waitForTimeout(500);
      times.get(title).push(await page.evaluate(timeScreen, title));
    }
    await quit();
  }
  for (const [title, samples] of times) report(`${title}, first opening`, median(samples), 'ms', { atMost: 200 });
}
