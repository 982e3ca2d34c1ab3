import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SCREEN_TITLES } from '../../src/shared/screens';
import { ringside } from '../support/cli';
import { expect, expectAccessible, goTo, resize, shot, test } from '../support/desktop';
import { tempFolder, testEnv } from '../support/environment';
import { FAKE_KEY, startFakeProvider } from '../support/fake-provider';
import { APP_ARGS } from '../support/launch';
import { quickMatch } from '../support/quick-match';

const fightOf = (first, roundSeconds) => quickMatch(first, 'bot:idle', { roundSeconds, speed: 1 });
const storedIn = async (home) => (await ringside(['matches', '--json'], { home })).json();
const onWindow = (app, method) =>
  app.evaluate(({ BrowserWindow }, name) => BrowserWindow.getAllWindows()[0][name](), method);
const clickMenu = (app, label) =>
  app.evaluate(({ Menu }, wanted) => {
    const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items);
    items.find((item) => item.label === wanted).click();
  }, label);

test('every screen opens from the menu, and passes the accessibility check when empty', async ({ launch }) => {
  const { app, page } = await launch();
  await resize(app, 960, 640);
  for (const title of Object.values(SCREEN_TITLES).filter((name) => name !== 'Booth')) {
    await clickMenu(app, title);
    await expect(page.getByRole('heading', { level: 1 })).toContainText(new RegExp(title, 'i'));
    await expect(page.locator('.spinner-block')).toHaveCount(0);
    await shot(page, `empty-${title}`);
    await expectAccessible(page);
  }
});

test('a match outlasts a reload, a minimised window and a changed calendar', async ({ launch }) => {
  const { app, page, invoke } = await launch();
  await invoke('fight.start', fightOf('bot:zoner', 5));
  await page.reload();
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
  await onWindow(app, 'minimize');
  await app.evaluate(() => {
    const realNow = Date.now;
    Date.now = () => realNow() - 3_600_000;
  });
  await onWindow(app, 'restore');
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('bot:zoner wins 1–0Rated');
});

test('a crashed page is reopened, and its match is not lost', async ({ launch }) => {
  const { app, home, invoke } = await launch();
  await invoke('fight.start', fightOf('bot:zoner', 3));
  await app.evaluate(({ webContents }) => process.kill(webContents.getAllWebContents()[0].getOSProcessId(), 'SIGKILL'));
  await expect.poll(() => storedIn(home)).toMatchObject([{ winner: 0, rated: true }]);
  // Playwright cannot follow a page through a crash.
  const text = () =>
    app.evaluate(({ webContents }) => webContents.getAllWebContents()[0].executeJavaScript('document.body.innerText'));
  await expect.poll(text).toMatch(/bot:zoner wins.*The window crashed/s);
});

test('sleep pauses a match, and a reload pauses a person', async ({ launch }) => {
  const { app, page, invoke } = await launch();
  const paused = page.getByText('Paused', { exact: true });
  const signal = (name) => app.evaluate(({ powerMonitor }, event) => powerMonitor.emit(event), name);
  await invoke('fight.start', fightOf('bot:idle', 99));
  await page.reload();
  await signal('suspend');
  await expect(paused).toBeVisible();
  await signal('resume');
  await expect(paused).toBeHidden();

  await invoke('fight.start', fightOf('human:Ann', 99));
  await page.reload();
  await expect(paused).toBeVisible();
  await page.getByRole('slider', { name: /speed/i }).press('Home');
  await expect(page.getByText('25% speed')).toBeVisible();
  await shot(page, 'fight-person-paused');
});

test('closing the window mid-match asks first, and the match is stored unrated', async ({ launch }) => {
  const { app, home, invoke } = await launch();
  await invoke('fight.start', fightOf('bot:idle', 99));
  await app.evaluate(({ dialog }) => {
    globalThis.asked = [];
    dialog.showMessageBox = async (_window, { detail }) => ({ response: globalThis.asked.push(detail) === 1 ? 1 : 0 });
  });
  await onWindow(app, 'close');
  expect(await app.evaluate(() => globalThis.asked)).toEqual([expect.stringContaining('A fight is running')]);
  expect(await storedIn(home)).toEqual([]);

  await Promise.all([app.waitForEvent('close'), onWindow(app, 'close').catch(() => {})]);
  expect(await storedIn(home)).toMatchObject([{ outcome: 'void', rated: false }]);
});

test('there is one instance, and it remembers its size and settings', async ({ launch }) => {
  const { app, page, home, quit } = await launch();
  const second = spawn(process.env.ELECTRON_EXEC_PATH, APP_ARGS, {
    cwd: home,
    env: await testEnv(home),
    stdio: 'ignore',
  });
  expect((await once(second, 'exit'))[0]).toBe(0);

  const openGeneral = async (opened) => {
    await goTo(opened, 'Settings');
    await opened.getByRole('tab', { name: 'General' }).click();
    return opened.getByLabel('Dollars a match');
  };
  const budget = await openGeneral(page);
  await budget.fill('0.25');
  await budget.press('Enter');
  await shot(page, 'settings-general');
  await expectAccessible(page);
  await resize(app, 1000, 650);
  await quit();

  const again = await launch({ home });
  expect(await onWindow(again.app, 'getSize')).toEqual([1000, 650]);
  await expect(await openGeneral(again.page)).toHaveValue('0.25');
});

test('a limit that cannot be read is reported until the limits are accepted', async ({ launch }) => {
  const home = tempFolder();
  const written = '{"matchBudgetUsd": 0.1,}';
  writeFileSync(join(home, 'settings.json'), written);
  const { page } = await launch({ home });
  await expect(page.getByRole('alert')).toContainText('Paid models are stopped');
  await goTo(page, 'Settings');
  await page.getByRole('tab', { name: 'General' }).click();
  const accept = page.getByRole('button', { name: 'Accept these limits' });
  await accept.waitFor();
  await shot(page, 'settings-unreadable');
  await accept.click();
  await expect.poll(() => readFileSync(join(home, 'settings.json'), 'utf8')).toBe('{}');
  await expect(accept).toBeHidden();
  const copy = readdirSync(home).find((name) => name.startsWith('settings.damaged'));
  expect(readFileSync(join(home, copy), 'utf8')).toBe(written);
});

test('a data folder that cannot be written is explained', async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'file'), '');
  const env = await testEnv(join(folder, 'file', 'home'));
  const child = spawn(process.env.ELECTRON_EXEC_PATH, APP_ARGS, {
    cwd: folder,
    env: { ...env, XDG_CONFIG_HOME: folder },
  });
  let said = '';
  child.stderr.on('data', (text) => {
    said += text;
  });
  try {
    await expect.poll(() => said).toMatch(/cannot write to its data folder.*RINGSIDE_HOME/s);
  } finally {
    child.kill('SIGKILL');
  }
});

test('the log and the diagnostics tell of a failure without its key', async ({ launch }) => {
  const fake = await startFakeProvider({ reply: { fault: 'unauthorized' } });
  const { app, home, invoke } = await launch({ env: fake.env });
  await invoke('fight.start', fightOf('openai:gpt', 5));
  await invoke('system.log', { message: `leaked ${FAKE_KEY}` });
  const log = () => readFileSync(join(home, 'ringside.log'), 'utf8');
  await expect.poll(log).toContain('openai:gpt');
  await clickMenu(app, 'Copy Diagnostics');
  const copied = await app.evaluate(({ clipboard }) => clipboard.readText());
  expect(copied).toMatch(/Electron \d+.*openai:gpt/s);
  expect(copied + log()).not.toContain(FAKE_KEY);
  await fake.close();
});
