import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { ringside } from '../support/cli';
import { chooseFile, expect, expectAccessible, goTo, resize, shot, test } from '../support/desktop';
import { tempFolder } from '../support/environment';
import { startFakeProvider } from '../support/fake-provider';
import { startStandIn } from '../support/stand-in';

const PATIENCE = { timeout: 60_000 };
const button = (page, name) => page.getByRole('button', { name, exact: true });
const pictureOf = (page) => page.locator('.replay canvas').evaluate((canvas) => canvas.toDataURL());

async function playMatch(home, args = [], env = {}) {
  const fake = await startFakeProvider({ reply: '- Move Closer\n- Moonwalk\n- Fireball\n- High Kick\n' });
  const options = ['--clock', 'paused', '--rounds', '1', '--round-seconds', '6', '--seed', '3', '--json', ...args];
  const match = (await ringside(['fight', fake.spec('talker'), 'bot:rushdown', ...options], { home, env })).json();
  await fake.close();
  return match;
}

async function openReplay(page) {
  await goTo(page, 'Matches');
  await page.getByRole('button', { name: /talker.* against bot:rushdown/ }).click();
  await button(page, 'Pause').click();
}

async function expectVideo(app, page, seconds) {
  const path = join(tempFolder(), 'match.mp4');
  await chooseFile(app, path);
  await button(page, 'Save video').click();
  await button(page, 'Save as…').click();
  await expect(page.getByText('Wrote the video')).toBeVisible(PATIENCE);
  const video = new Input({ formats: ALL_FORMATS, source: new BufferSource(readFileSync(path)) });
  expect(await video.computeDuration()).toBeCloseTo(seconds, 0);
  expect((await video.getPrimaryVideoTrack())?.displayWidth).toBe(768);
}

test('a replay can be sought and stepped, shows each decision, and opens it in the studio', async ({ launch }) => {
  const home = tempFolder();
  const match = await playMatch(home);
  const { app, page } = await launch({ home });
  await openReplay(page);
  await expect(page.getByText('Verified', { exact: true })).toBeVisible();

  const before = await pictureOf(page);
  await page.getByRole('slider', { name: 'Position' }).fill('300');
  await expect.poll(() => pictureOf(page)).not.toBe(before);
  await page.keyboard.press('ArrowRight');
  await button(page, 'Forward one frame').click();
  await expect(page.getByText('frame 302')).toBeVisible();

  const shown = match.decisions.filter(({ frame }) => frame <= 302);
  await expect(page.getByText(`Decision ${shown.length} of ${match.decisions.length}`)).toBeVisible();
  await expect(page.locator('.replay-prompt pre').first()).toHaveText(shown.at(-1).prompt.turn);
  await expectAccessible(page);
  await shot(page, 'replay');
  await button(page, 'Previous decision').click();
  await expect(page.getByText(`frame ${shown.at(-2).frame}`)).toBeVisible();
  await resize(app, 960, 640);
  await shot(page, 'replay-small');

  await button(page, 'Open in the studio').click();
  await expect(page.getByRole('main')).toContainText(shown.at(-2).prompt.turn.trim());
});

test('a match is saved as a video, and as a file that another user opens', async ({ launch }) => {
  const home = tempFolder();
  const match = await playMatch(home, ['--round-seconds', '2']);
  const sender = await launch({ home });
  await openReplay(sender.page);
  await expectVideo(sender.app, sender.page, match.frames / 60);

  const folder = tempFolder();
  await chooseFile(sender.app, join(folder, 'given-up.mp4'));
  await button(sender.page, 'Save video').click();
  await sender.page.getByRole('radio', { name: /Large/ }).click();
  await button(sender.page, 'Save as…').click();
  await expect.poll(() => readdirSync(folder).length).toBe(1);
  await shot(sender.page, 'replay-video');
  await button(sender.page, 'Cancel').click();
  await expect.poll(() => readdirSync(folder)).toEqual([]);

  const path = join(folder, 'match.ringside');
  await chooseFile(sender.app, path);
  await button(sender.page, 'Save match file').click();
  await expect(sender.page.getByText('Wrote the match')).toBeVisible();
  await sender.quit();

  const { app, page } = await launch();
  await goTo(page, 'Matches');
  writeFileSync(join(folder, 'cut.ringside'), readFileSync(path).subarray(0, 500));
  await chooseFile(app, join(folder, 'cut.ringside'));
  await button(page, 'Open a match file').click();
  await expect(page.getByRole('alert')).toContainText('cut short');
  await shot(page, 'matches-empty');
  await chooseFile(app, path);
  await button(page, 'Open a match file').click();
  await expect(page.getByText('From a file: not in your ratings')).toBeVisible();
  await button(page, 'All matches').click();
  await expect(page.getByText('No matches yet')).toBeVisible();
});

test('a Street Fighter match replays from its video', async ({ launch }) => {
  const home = tempFolder();
  const engine = await startStandIn();
  const match = await playMatch(home, ['--game', 'sf3'], engine.env).finally(engine.stop);
  const { page } = await launch({ home });
  await openReplay(page);
  const before = await pictureOf(page);
  await page.getByRole('slider', { name: 'Position' }).fill(`${Math.round(match.frames / 2)}`);
  await expect.poll(() => pictureOf(page)).not.toBe(before);
  await shot(page, 'replay-sf3');
});

test('the list is searched, scrolled to its end and exported as filtered', async ({ launch }) => {
  const home = tempFolder();
  const play = (...args) => ringside(['tournament', ...args, '--rounds', '1', '--round-seconds', '9'], { home });
  await play('bot:idle', 'bot:zoner', '--matches', '4', '--name', 'first');
  await play('bot:master', 'bot:random', 'bot:rushdown', '--matches', '400');
  const { app, page } = await launch({ home });
  await goTo(page, 'Matches');
  await expect(page.getByText('404 matches')).toBeVisible();
  await expectAccessible(page);
  await shot(page, 'matches');
  await page.locator('.matches-list').evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect(page.locator('.matches-row').last()).toContainText('bot:idle');

  await page.getByRole('searchbox').fill('ZONER first');
  await expect(page.locator('.matches-row')).toHaveCount(4);
  await chooseFile(app, join(home, 'out.csv'));
  await button(page, 'Export').click();
  await shot(page, 'matches-export');
  await button(page, 'Save as…').click();
  await expect(page.getByText('Wrote 4 matches')).toBeVisible();
  expect(readFileSync(join(home, 'out.csv'), 'utf8').trim().split('\n')).toHaveLength(5);
  await page.getByRole('searchbox').fill('nobody');
  await expect(page.getByText('No match fits')).toBeVisible();
});
