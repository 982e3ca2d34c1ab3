import { basename } from 'node:path';
import { ringside } from '../support/cli';
import { chooseFile, expect, goTo, shot, test } from '../support/desktop';
import { testModel } from './rig';
import { printReplies } from './transcript';

const LONG = { timeout: 600_000 };
// So small a model may only chat for a whole round.
test.describe.configure({ ...LONG, retries: 1 });

test('a real model fights in the window, on the live clock, and reaches the leaderboard', async ({ launch }) => {
  const model = await testModel();
  const { app, page, home } = await launch();
  await page.getByRole('radio', { name: 'One' }).click();
  await page.getByLabel('Seconds').fill('30');
  await chooseFile(app, model);
  await page.getByRole('button', { name: 'Use a GGUF file…' }).click();

  const result = page.getByRole('region', { name: 'Result' });
  const played = page.getByRole('region', { name: /^Amber corner/ }).getByLabel('Played');
  await expect(played.or(result).first()).toBeVisible(LONG);
  await shot(page, 'live-fight');
  await expect(result).toBeVisible(LONG);
  await shot(page, 'live-result');

  const [{ id }] = (await ringside(['matches', '--json'], { home })).json();
  const match = (await ringside(['show', id, '--json'], { home })).json();
  printReplies(match);
  expect(match.rated, match.reason ?? '').toBe(true);
  expect(match.decisions.some(({ firstInputMs }) => firstInputMs !== null)).toBe(true);
  await goTo(page, 'Leaderboard');
  await expect(page.getByRole('row', { name: basename(model, '.gguf') }).first()).toBeVisible();
  await shot(page, 'live-leaderboard');
});
