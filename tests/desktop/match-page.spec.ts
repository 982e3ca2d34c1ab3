import { existsSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { MatchRecord } from '../../src/shared/match';
import { ringside } from '../support/cli';
import { chooseFile, expect, expectAccessible, goTo, shot, test } from '../support/desktop';
import { tempFolder } from '../support/environment';
import { startFakeProvider } from '../support/fake-provider';

const MARKUP = '</script><img src=x onerror="document.title=1"><!--';
const ORDERS = `- When they jump in: Megapunch
- When they attack: Block
- When they miss: Super Art or High Punch
- When close: Medium Kick or Sweep
- When mid: Move Closer or Fireball
- When far: Fireball
Say: Come and get it!`;

const installed = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
test.use({
  launchOptions: {
    executablePath: process.env.CHROMIUM_PATH ?? installed.find(existsSync),
    args: ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND'],
  },
  offline: true,
});

const button = (page, name) => page.getByRole('button', { name, exact: true });
const pictureOf = (page) => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
let home: string;
let match: MatchRecord;

test.beforeAll(async () => {
  home = tempFolder();
  const fake = await startFakeProvider({
    reply: ({ model }) =>
      model === 'planner'
        ? ORDERS
        : { reasoning: `Close in. ${MARKUP}`, text: `- Move Closer\n- High Kick\n- Fireball\nSay: ${MARKUP}` },
  });
  const fighters = [`${fake.spec('planner')}:orders`, fake.spec('talker')];
  match = (await ringside(['fight', ...fighters, '--clock', 'paused', '--seed', '3', '--json'], { home })).json();
  await fake.close();
});

/** Gives whatever went wrong in the page, and whatever it asked for but itself. */
async function open(page, path) {
  const faults: string[] = [];
  const url = pathToFileURL(path).href;
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) => request.url() === url || faults.push(request.url()));
  await page.goto(url);
  return faults;
}

async function exported(...args: string[]) {
  const path = join(tempFolder(), 'page.html');
  expect(await ringside(['export', ...args, '--out', path], { home })).toMatchObject({ status: 0 });
  return path;
}

test('an exported page plays the match from a file, with sound, and keeps text as text', async ({ page }) => {
  const path = await exported('match', match.id);
  expect(statSync(path).size).toBeLessThan(1e6);
  await page.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target) {
      if (target instanceof AudioDestinationNode) window.heard = connect.call(this, new AnalyserNode(this.context));
      return connect.call(this, target);
    };
  });
  const loudness = () =>
    page.evaluate(() => {
      const levels = new Float32Array(2048);
      window.heard?.getFloatTimeDomainData(levels);
      return Math.max(...levels);
    });
  const faults = await open(page, path);
  await expect(page.getByRole('heading', { level: 1 })).toContainText(/planner.* vs talker/);
  await shot(page, 'page-start');
  const before = await pictureOf(page);
  await button(page, 'Watch').click();
  await expect.poll(loudness, { intervals: [50] }).toBeGreaterThan(0.01);
  await expect.poll(() => pictureOf(page)).not.toBe(before);

  const knockouts = page.getByRole('button', { name: /Knockout by/ });
  await expect(knockouts).toHaveCount(match.finalHealth.filter((health) => health.includes(0)).length);
  await knockouts.first().click();
  await expect(page.locator('.timeline-health b', { hasText: /^0$/ })).toHaveCount(1);
  await button(page, 'Pause').click();
  await page.getByRole('slider', { name: 'Position' }).fill('600');
  await expect(page.getByRole('region', { name: 'Standing orders' })).toContainText('Medium Kick or Sweep');
  await expect(page.locator('.side-1 .decision-reply')).toContainText(`Say: ${MARKUP}`);
  await expect(page.locator('.side-1 .decision-reasoning')).toContainText(MARKUP);
  await expect(page.locator('img')).toHaveCount(0);
  await expectAccessible(page);
  await shot(page, 'page');

  for (const [width, height] of [
    [390, 844],
    [320, 640],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await expect(page.locator('canvas')).toBeInViewport();
    await shot(page, `page-${width}`);
  }
  expect(faults).toEqual([]);
});

test("the leaderboard's page plays its best matches", async ({ page }) => {
  const bots = ['bot:master', 'bot:zoner', 'bot:rushdown', 'bot:random'];
  await ringside(['tournament', ...bots, '--matches', '12', '--name', 'bots'], { home });
  const faults = await open(page, await exported('leaderboard', '--with-matches', '--tournament', 'bots'));
  const player = page.frameLocator('iframe');
  await expect(player.getByRole('option')).toHaveCount(3);
  await player.getByRole('combobox').selectOption({ index: 2 });
  await button(player, 'Watch').click();
  await expect(player.getByText(/^0:01 \//)).toBeVisible();
  await shot(page, 'page-leaderboard');
  expect(faults).toEqual([]);
});

test("the replay's button saves the page", async ({ launch, page }) => {
  const desktop = await launch({ home });
  const path = join(tempFolder(), 'match.html');
  await goTo(desktop.page, 'Matches');
  await desktop.page.getByRole('button', { name: /planner.* against/ }).click();
  await chooseFile(desktop.app, path);
  await button(desktop.page, 'Save web page').click();
  await expect(desktop.page.getByText('Wrote the match')).toBeVisible();
  await shot(desktop.page, 'replay-knockouts');
  await open(page, path);
  await expect(button(page, 'Watch')).toBeVisible();
});
