import { existsSync, readFileSync, statSync } from 'node:fs';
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
const chromium = installed.find(existsSync);
test.use({
  launchOptions: {
    ...(chromium ? { executablePath: chromium } : { channel: 'chrome' }),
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

test('a saved video has the sound of the game, and captions', async ({ launch, page }) => {
  const fake = await startFakeProvider({ reply: '- Fireball\nSay: You will never get near me!' });
  const options = ['--clock', 'paused', '--rounds', '1', '--round-seconds', '3'];
  const fought = await ringside(['fight', fake.spec('talker'), 'bot:rushdown', ...options]);
  await fake.close();
  const desktop = await launch({ home: fought.home });
  const path = join(tempFolder(), 'match.mp4');
  await goTo(desktop.page, 'Matches');
  await desktop.page.getByRole('button', { name: /talker.* against/ }).click();
  await chooseFile(desktop.app, path);
  await button(desktop.page, 'Save video').click();
  await button(desktop.page, 'Save as…').click();
  await expect(desktop.page.getByText('Wrote the video')).toBeVisible({ timeout: 90_000 });

  const seen = await page.evaluate(async (base64) => {
    const file = new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))]);
    const sound = await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(await file.arrayBuffer());
    const peak = (from, to) =>
      sound
        .getChannelData(0)
        .subarray(from * 48_000, to * 48_000)
        .reduce((most, level) => Math.max(most, level), 0);
    const video = document.body.appendChild(
      Object.assign(document.createElement('video'), { src: URL.createObjectURL(file) }),
    );
    const pen = new OffscreenCanvas(384, 224).getContext('2d');
    async function whiteInCaption(seconds) {
      video.currentTime = seconds;
      await new Promise((done) => video.addEventListener('seeked', done));
      pen.drawImage(video, 0, 0, 384, 224);
      const { data } = pen.getImageData(130, 174, 130, 13);
      return data.filter((_, at) => at % 4 === 0 && Math.min(...data.subarray(at, at + 3)) > 190).length;
    }
    const white = [await whiteInCaption(0.2), await whiteInCaption(2.5)];
    return {
      white,
      peaks: [peak(0, 0.05), peak(0.1, 0.3), peak(5, sound.duration)],
      lag: sound.duration - video.duration,
    };
  }, readFileSync(path).toString('base64'));
  await shot(page, 'video');
  // The drum of the round's call falls on frame 6, and the bell of its end in the second stretch of sound.
  expect(seen.peaks.map((level) => level > 0.02)).toEqual([false, true, true]);
  expect(Math.abs(seen.lag)).toBeLessThan(0.1);
  expect(seen.white[1]).toBeGreaterThan(seen.white[0] + 50);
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
