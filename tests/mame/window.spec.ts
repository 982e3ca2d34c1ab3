import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { PAD } from '../../src/shared/pad';
import { fromPortable } from '../../src/shared/replay';
import { chooseFile, expect, expectAccessible, goTo, resize, shot, test } from '../support/desktop';
import { tempFolder } from '../support/environment';
import { startFakeProvider } from '../support/fake-provider';
import { pickFighter } from '../support/picker';
import { rigPage } from '../support/play';
import { buildSet, MAME } from './stand-in/set';
import { mameEnv, padsShown } from './support';

const PATIENCE = { timeout: 120_000 };
const GAME = 'Street Fighter III';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const row = (page, name) => page.getByRole('listitem', { name, exact: true });
const done = (page, name) => expect(row(page, name).getByRole('img', { name: 'Done' })).toBeVisible(PATIENCE);
const clipboard = (app) => app.evaluate(({ clipboard }) => clipboard.readText());

/** The colour of the picture at a place, in game pixels. */
function colourAt(page, x, y) {
  return page
    .locator('main canvas')
    .first()
    .evaluate(
      (canvas, at) => {
        const [left, top] = at.map((place) => (place * canvas.width) / 384);
        return [...canvas.getContext('2d').getImageData(left, top, 1, 1).data.slice(0, 3)];
      },
      [x, y],
    );
}

async function shots(app, page, name) {
  await resize(app, 960, 640);
  await shot(page, `${name}-small`);
  await resize(app, 1360, 860);
  await shot(page, name);
}

test.describe.configure({ mode: 'serial', timeout: 300_000 });

/** Set up by the first test, and played by the rest. */
const home = tempFolder();
const newUser = async () => ({ ...(await mameEnv(home, '')), RINGSIDE_MAME: '' });

test('a new user is taken from nothing to a checked game, through each mistake', async ({ launch }) => {
  const junk = join(tempFolder(), 'sfiii3n.zip');
  writeFileSync(junk, 'neither a zip nor a program');
  const { app, page, invoke } = await launch({
    home,
    env: await newUser(),
    settings: { mamePath: join(home, 'gone') },
  });
  await expect(invoke('system.updateSettings', { mamePath: MAME })).rejects.toThrow();
  await goTo(page, 'Street Fighter');
  await expect(page.getByRole('radio', { name: 'MAME' })).toBeChecked();
  await expect(page.getByText('We have not run the real ROM.')).toHaveCount(1);
  await expect(row(page, 'MAME')).toContainText('There is no program at');
  await shots(app, page, 'mame-empty');

  const romChooser = page.getByRole('button', { name: /Choose your zip/ });
  await chooseFile(app, junk);
  await button(page, 'Choose the program').click();
  await expect(row(page, 'MAME').getByRole('alert')).toContainText('does not run as MAME');
  await romChooser.click();
  await expect(row(page, 'ROM').getByRole('alert')).toContainText('not a zip file');
  await expect(page.getByRole('main')).not.toContainText('RINGSIDE_');
  await expectAccessible(page);
  await chooseFile(app, MAME);
  await button(page, 'Choose the program').click();
  await done(page, 'MAME');

  await chooseFile(app, buildSet(['frozenTimer']));
  await romChooser.click();
  await button(page, 'Run it now').click();
  await button(page, 'Copy the report').click(PATIENCE);
  await expect(row(page, 'Self-check')).toContainText('cannot follow the game');
  await expect.poll(() => clipboard(app)).toContain('"failure": {');
  expect(await clipboard(app)).not.toContain(home);
  await shots(app, page, 'mame-failed');

  await chooseFile(app, buildSet());
  await button(page, 'Choose another ROM').click();
  await button(page, 'Run it now').click();
  await button(page, 'Cancel').click();
  await button(page, 'Run it now').click();
  await expect(page.getByRole('progressbar', { name: 'Checking the game' })).toHaveAttribute('value', /0\./, PATIENCE);
  await shot(page, 'mame-checking');
  await done(page, 'Self-check');
  await shots(app, page, 'mame-ready');
  await page.getByRole('radio', { name: 'DIAMBRA' }).click();
  await expect(row(page, 'Docker')).toBeVisible();
  await page.getByRole('radio', { name: 'MAME' }).click();
  await button(page, 'Play Street Fighter').click();
  await expect(page.getByRole('radio', { name: GAME })).toBeChecked();
});

test('a person fights the arcade with sound, and a model fights by the picture', async ({ launch }) => {
  const provider = await startFakeProvider({ reply: { text: '- Move Closer\n- Kikouken\n' } });
  const { app, page, invoke } = await launch({ home, env: await newUser() });
  await rigPage(page);
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function (when) {
      window.heard.push({ lead: when - this.context.currentTime, peak: Math.max(...this.buffer.getChannelData(1)) });
      start.call(this, when);
    };
  });
  await page.getByRole('radio', { name: GAME }).click();
  await page.getByLabel('Character of the amber corner').selectOption('Chun-Li');
  await page.getByLabel('Super Art of the amber corner').selectOption('2');
  await page.getByLabel('Character of the blue corner').selectOption('Q');
  await pickFighter(page, 'Amber corner', 'human:Ada');
  await pickFighter(page, 'Blue corner', 'cpu:arcade');
  await expect(page.locator('.lobby-picture')).toContainText('Chun-LiHouyoku Sen');
  await shots(app, page, 'mame-lobby');
  await expectAccessible(page);

  await button(page, 'Start fight').click();
  await expect(page.getByRole('region', { name: 'Moves' })).toContainText(/Kikouken.*Houyoku Sen/);
  await page.waitForFunction(() => window.heard.some(({ peak }) => peak > 0.01), null, PATIENCE);
  expect(await page.evaluate(() => Math.max(...window.heard.map(({ lead }) => lead)))).toBeLessThanOrEqual(0.1);
  await page.keyboard.down('KeyS');
  const topRows = () => page.evaluate(() => [...window.latestFrame.rgb.slice(0, 5 * 384 * 3)]);
  await expect.poll(async () => padsShown({ rgb: await topRows() })[0]).toBe(PAD.down);
  await page.keyboard.up('KeyS');
  expect([await colourAt(page, 7, 7), await colourAt(page, 376, 7)]).toEqual([
    [0xff, 0xa5, 0x3d],
    [0x4d, 0xb8, 0xff],
  ]);
  await shots(app, page, 'mame-fight');
  await button(page, 'Stop')
    .click({ timeout: 2000 })
    .catch(() => {});
  await button(page, 'New fight').click();

  await pickFighter(page, 'Amber corner', `${provider.spec()}:vision`);
  await pickFighter(page, 'Blue corner', 'bot:idle');
  await page.getByRole('radio', { name: 'Paused' }).click();
  await page.getByRole('radio', { name: 'One' }).click();
  await page.getByLabel('Seconds').fill('3');
  await button(page, 'Start fight').click();
  await expect(page.getByRole('region', { name: 'Result' }).getByText('Rated', { exact: true })).toBeVisible(PATIENCE);
  const [{ id }] = (await invoke('matches.list', { offset: 0, limit: 1 })).matches;
  const { match } = await invoke('matches.open', { id });
  expect(match).toMatchObject({ engine: 'mame', characters: ['chun-li', 'q'] });
  expect(match.fighters[0]).toMatch(/as Chun-Li with Houyoku Sen$/);
  expect(match.decisions[0].moves).toContain('Kikouken');
  const { system, turn } = fromPortable(match).decisions[0].prompt;
  expect(system + turn).toMatch(/ Q\b/);
  expect(system).toContain('Spinning Bird Kick');
  expect(system + turn).not.toContain('Megapunch');
  expect(Buffer.from(provider.requests.at(-1).picture, 'base64').length).toBeGreaterThan(500);
  await provider.close();

  await button(page, 'Replay').click();
  await expect.poll(() => colourAt(page, 7, 7)).toEqual([0xff, 0xa5, 0x3d]);
  await shot(page, 'mame-replay');
  const [film, file] = ['match.mp4', 'match.ringside'].map((name) => join(tempFolder(), name));
  await chooseFile(app, film);
  await button(page, 'Save video').click();
  await button(page, 'Save as…').click();
  await expect(page.getByText('Wrote the video')).toBeVisible(PATIENCE);
  const video = new Input({ formats: ALL_FORMATS, source: new BufferSource(readFileSync(film)) });
  expect(await video.computeDuration()).toBeCloseTo(match.frames / 60, 0);

  // MAME is still warm, so its saved states, which hold game code, are there to be leaked.
  const states = readdirSync(home, { recursive: true })
    .filter((path) => path.endsWith('.sta'))
    .map((path) => readFileSync(join(home, path)));
  expect(states).not.toEqual([]);
  await chooseFile(app, file);
  await invoke('matches.export', { kind: 'match', key: id });
  await invoke('system.copyDiagnostics');
  const signature = states[0].subarray(0, 8);
  expect([readFileSync(file), Buffer.from(await clipboard(app))].filter((sent) => sent.includes(signature))).toEqual(
    [],
  );
  expect(readFileSync(file).length).toBeLessThan(states[0].length / 2);
  await goTo(page, 'Leaderboard');
  await expect(page.getByRole('main')).toContainText('bot:idle as Q');
  await shots(app, page, 'mame-board');
});

test('a duel takes one character for both versions', async ({ launch }) => {
  const { app, page } = await launch({ home, env: await newUser() });
  await goTo(page, 'Studio');
  await page.getByRole('tab', { name: 'Duel' }).click();
  await pickFighter(page, 'Choose a model', 'openai:gpt-4o-mini');
  await page.getByRole('radio', { name: GAME }).click();
  await page.getByLabel('Character of both versions').selectOption('Hugo');
  await page.getByLabel('Super Art of both versions').selectOption('1');
  await expect(page.getByLabel('Super Art of both versions')).toContainText('Gigas Breaker');
  await shots(app, page, 'mame-duel');
  await expectAccessible(page);
});

test('tournaments and the booth take characters, and a failed start shows who was to fight', async ({ launch }) => {
  const { app, page } = await launch({ home, env: await newUser() });
  await goTo(page, 'Tournament');
  await page.getByRole('radio', { name: GAME }).click();
  for (const fighter of ['cpu:arcade', 'bot:idle']) await pickFighter(page, 'Add a fighter', fighter);
  await page.getByLabel('Character of bot:idle').selectOption('Hugo');
  await page.getByRole('radio', { name: 'Paused' }).click();
  await shots(app, page, 'mame-tournament');
  await expectAccessible(page);
  await button(page, 'Start tournament').click();
  await expect(page.getByRole('main')).toContainText('bot:idle as Hugo');
  await page.getByRole('button', { name: /^Stop/ }).click();

  await goTo(page, 'Fight');
  await page.getByRole('radio', { name: GAME }).click();
  await pickFighter(page, 'Amber corner', 'openai:gpt-4o-mini');
  await button(page, 'Start fight').click();
  await button(page, 'Try again').waitFor(PATIENCE);
  await expect(page.locator('.ring-picture')).toContainText(GAME);
  await shots(app, page, 'mame-failed-start');

  await goTo(page, 'Booth');
  await page.getByRole('radio', { name: GAME }).click();
  await pickFighter(page, 'Opponent 1', 'cpu:arcade');
  await page.getByLabel('Character of opponent 1').selectOption('Urien');
  await page.getByLabel('Passcode').fill('1');
  await resize(app, 960, 640);
  await shot(page, 'mame-booth-setup');
  await button(page, 'Open the booth').click();
  await button(page, 'Next: Your character').click();
  await button(page, 'Next: Your Super Art').click();
  await expect(page.getByRole('region', { name: 'Moves' })).toContainText('Hyper Bomb');
  await shot(page, 'mame-booth');
  await button(page, 'Punch or kick to fight').click();
  await expect(page.getByRole('img', { name: 'Visitor against cpu:arcade as Urien' })).toBeVisible();
  await expect.poll(() => colourAt(page, 7, 7), PATIENCE).toEqual([0xff, 0xa5, 0x3d]);
  await expect(page.getByRole('region', { name: 'Moves' })).toContainText('Hyper Bomb');
  await shot(page, 'mame-booth-match');
});
