import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chooseFile, expect, expectAccessible, goTo, resize, shot, test } from '../support/desktop';
import { tempFolder } from '../support/environment';
import { ACCOUNT, FAKE_ROM, ROM_ENV, startFakeDocker, startLoginServer } from '../support/sf3-setup';
import { startStandIn } from '../support/stand-in';

const row = (page, name) => page.getByRole('listitem', { name, exact: true });
const done = (page, name) => expect(row(page, name).getByRole('img', { name: 'Done' })).toBeVisible();

function fileOf(name, content) {
  const path = join(tempFolder(), name);
  writeFileSync(path, content);
  return path;
}

async function drop(page, target, path) {
  const { x, y } = await target.boundingBox();
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devTools.send('Input.dispatchDragEvent', { type, x: x + 20, y: y + 20, data });
  }
}

test('a new user is taken from nothing to ready, through each mistake', async ({ launch }) => {
  const [docker, login] = await Promise.all([startFakeDocker(), startLoginServer()]);
  const { app, page, home } = await launch({ env: { ...docker.env, ...ROM_ENV, DIAMBRA_API_URL: login.url } });
  await goTo(page, 'Street Fighter');
  await expect(page.getByText('3 steps left')).toBeVisible();

  const download = page.getByRole('button', { name: 'Download the engine' });
  await download.click();
  await expect(page.getByText('120 of 300 MB')).toBeVisible();
  docker.finishPull('no space left on device');
  await expect(row(page, 'Engine image').getByRole('alert')).toContainText('no space left on device');
  await download.click();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await download.click();
  await goTo(page, 'Fight');
  await goTo(page, 'Street Fighter');
  await expect(page.getByText('120 of 300 MB')).toBeVisible();

  const chooser = page.getByRole('button', { name: /Choose your sfiii3n.zip/ });
  await chooseFile(app, fileOf('sfiii3.zip', 'PK, but another set'));
  await chooser.click();
  await expect(row(page, 'ROM').getByRole('alert')).toContainText('SHA-256');
  await page.getByLabel('Username or email').fill(ACCOUNT.username);
  await page.getByLabel('Password').fill('wrong');
  await page.keyboard.press('Enter');
  await expect(row(page, 'DIAMBRA login').getByRole('alert')).toContainText('did not accept');
  await shot(page, 'setup-busy');
  await expectAccessible(page);

  await page.getByLabel('Password').fill(ACCOUNT.password);
  await page.keyboard.press('Enter');
  await done(page, 'DIAMBRA login');
  await drop(page, chooser, fileOf('sfiii3n (1).zip', FAKE_ROM));
  await done(page, 'ROM');
  docker.finishPull();
  await expect(page.getByText('Ready', { exact: true })).toBeVisible();
  expect(readFileSync(join(home, 'credentials'), 'utf8')).toBe(ACCOUNT.token);
  await shot(page, 'setup-ready');
  for (const server of [docker, login]) server.close();
});

test('without Docker, an engine that already runs is enough', async ({ launch }) => {
  const engine = await startStandIn();
  const { app, page } = await launch();
  await goTo(page, 'Street Fighter');
  await expect(row(page, 'Docker')).toContainText(/not (running|installed)/);
  await shot(page, 'setup-empty');
  await resize(app, 960, 640);
  await shot(page, 'setup-small');

  await page.getByLabel('Engines that already run').fill(engine.address);
  await page.keyboard.press('Enter');
  await done(page, `Engine at ${engine.address}`);
  await expect(row(page, 'Docker')).toBeHidden();
  await engine.stop();
});

test('until Street Fighter is set up, the dojo is one click away', async ({ launch }) => {
  const { page } = await launch();
  const [streetFighter, dojo] = [/Street Fighter/, 'Dojo'].map((name) => page.getByRole('radio', { name }));
  await streetFighter.click();
  await expect(page.getByRole('alert')).toContainText('Docker, ROM, DIAMBRA login');
  await shot(page, 'sf3-readiness');
  await page.getByRole('button', { name: 'Use the dojo' }).click();
  await expect(dojo).toBeChecked();

  await streetFighter.click();
  await page.getByRole('button', { name: 'Set it up' }).click();
  await page.getByRole('button', { name: 'Play the dojo instead' }).click();
  await expect(dojo).toBeChecked();
});
