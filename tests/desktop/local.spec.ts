import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CATALOGUE } from '../../src/shared/local-models';
import { chooseFile, expect, expectAccessible, goTo, resize, shot, test } from '../support/desktop';
import { tempFolder } from '../support/environment';
import { startFakeHub } from '../support/fake-hub';
import { writeNoiseModel } from '../support/noise-model';

const [first, second] = CATALOGUE;
const noise = join(tempFolder(), 'noise.gguf');
let hub: Awaited<ReturnType<typeof startFakeHub>>;
test.beforeEach(async () => {
  await writeNoiseModel(noise);
  // Padded, so that half of it shows as progress.
  hub = await startFakeHub(Buffer.concat([readFileSync(noise)], 60e6));
});
test.afterEach(() => hub.close());

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('the first screen downloads a model, cancels, resumes and starts its fight', async ({ launch }) => {
  const { app, page } = await launch({ env: hub.env });
  const offer = page.getByRole('region', { name: 'A real model, with no account' });
  await expect(offer.getByRole('listitem').first()).toContainText('491 MB · Apache-2.0');
  await shot(page, 'local-offer');

  hub.fault = 'refuse';
  await button(page, `Download: ${second.title}`).click();
  await expect(offer.getByRole('alert')).toContainText('HTTP 403');
  hub.fault = 'stall';
  await button(page, `Download: ${first.title}`).press('Enter');
  await expect(offer).toContainText(/[1-9]\d* MB of 491 MB/);
  await shot(page, 'local-offer-busy');
  await page.keyboard.press('Enter');
  await expect(offer).toContainText('Stopped');
  await resize(app, 960, 640);
  await offer.getByRole('list').scrollIntoViewIfNeeded();
  await shot(page, 'local-offer-smallest');
  await expectAccessible(page);

  hub.fault = null;
  await button(page, `Resume: ${first.title}`).click();
  const feed = page.getByRole('region', { name: `Amber corner: local:${first.id}` });
  await expect(feed.getByRole('article').first()).toBeVisible({ timeout: 90_000 });
  expect(hub.starts[1]).toBeGreaterThan(0);
});

test("the user's own file fights under its file name, and a second model meets the first", async ({ launch }) => {
  const { app, page } = await launch({ env: hub.env });
  await chooseFile(app, noise);
  await button(page, 'Use a GGUF file…').click();
  await expect(page.getByRole('region', { name: 'Amber corner: local:noise.gguf' })).toBeVisible();

  await button(page, 'Stop').click();
  await button(page, 'New fight').click();
  await button(page, `Download: ${first.title}`).click();
  await expect(page.getByRole('heading', { name: `local:noise.gguf against local:${first.id}` })).toBeAttached();
});

test("the Models screen deletes a download, and only lists the user's own file", async ({ launch }) => {
  const { app, page, home } = await launch({ env: hub.env });
  await goTo(page, 'Models');
  await page
    .getByRole('main')
    .getByRole('button', { name: /^In the app/ })
    .click();
  const panel = page.getByRole('region', { name: 'In-app models' });
  const row = (title) => panel.getByRole('listitem').filter({ hasText: title });

  await button(page, `Download: ${first.title}`).click();
  await expect(row(first.title)).toContainText('Ready');
  hub.fault = 'stall';
  await button(page, `Download: ${second.title}`).click();
  await expect(row(second.title).getByRole('progressbar')).toBeVisible();
  await chooseFile(app, noise);
  await button(page, 'Use a GGUF file…').click();
  await expect(row('noise')).toContainText('Ready');
  const notAModel = join(home, 'notes.gguf');
  writeFileSync(notAModel, 'notes');
  await chooseFile(app, notAModel);
  await button(page, 'Use a GGUF file…').click();
  await expect(panel.getByRole('alert')).toContainText('not a GGUF file');
  await shot(page, 'local-models');
  await resize(app, 960, 640);
  await shot(page, 'local-models-smallest');
  await expectAccessible(page);

  await button(page, `Delete ${first.title}`).click();
  await button(page, 'Delete').click();
  await expect(button(page, `Download: ${first.title}`)).toBeVisible();
  expect(existsSync(join(home, 'models', first.file))).toBe(false);
  await button(page, 'Take noise off the list').click();
  await expect(row('noise')).toHaveCount(0);
  expect(existsSync(noise)).toBe(true);
});

test("a model whose full cache is too large for Electron's allocator still answers", async ({ launch }) => {
  // 1.1 GiB for two fighters at 4,096 tokens each.
  await writeNoiseModel(noise, { layers: 18, heads: 32 });
  const { invoke } = await launch();
  const prompt = { label: 'short', source: 'a\n=== turn ===\na' };
  const entry = { spec: `local:${noise}`, prompt, sampling: { maxTokens: 16 } };
  expect((await invoke('models.test', { entry })).outputTokens).toBeGreaterThan(0);
});
