import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chooseFile, expect, goTo, resize, shot, test } from '../support/desktop';
import { tempFolder } from '../support/environment';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const answerDialogs = (app, response) =>
  app.evaluate(({ dialog }, chosen) => {
    dialog.showMessageBox = async () => ({ response: chosen, checkboxChecked: false });
  }, response);

function exampleIn(folder: string) {
  copyFileSync('examples/fighter.py', join(folder, 'my fighter.py'));
  return join(folder, 'my fighter.py');
}

test('a program fights only once it has been allowed in a native dialog', async ({ launch }) => {
  const { app, page, home } = await launch();
  await resize(app, 960, 640);
  await chooseFile(app, exampleIn(tempFolder()));
  await page.getByRole('button', { name: /^Amber corner:/ }).click();
  await answerDialogs(app, 0);
  await button(page, 'Add a program').click();
  await shot(page, 'program-picker');
  expect(existsSync(join(home, 'programs.json'))).toBe(false);

  await answerDialogs(app, 1);
  await button(page, 'Add a program').click();
  await expect(page.getByRole('button', { name: 'Amber corner: python3 "my fighter.py"' })).toBeVisible();
  await page.getByRole('radio', { name: 'Paused' }).click();
  await button(page, 'Start fight').click();
  await expect(page.getByText('Program', { exact: true })).toBeVisible();
  await expect(page.getByText('Fireball').first()).toBeVisible();
  await shot(page, 'program-fight');
});

test('an experiment is opened with consent, played and exported', async ({ launch }) => {
  const { app, page } = await launch();
  const folder = tempFolder();
  exampleIn(folder);
  const fighters = [`program:python3 "my fighter.py"`, 'bot:idle'];
  writeFileSync(
    join(folder, 'study.json'),
    JSON.stringify({ clock: 'paused', rounds: 1, matches: 2, seed: 7, fighters }),
  );
  await goTo(page, 'Tournament');
  await chooseFile(app, join(folder, 'study.json'));
  await answerDialogs(app, 1);
  await button(page, 'Open an experiment…').click();
  await expect(page.getByLabel('Matches', { exact: true })).toHaveValue('2');
  await resize(app, 960, 640);
  await shot(page, 'experiment-opened');
  await button(page, 'Start tournament').click();
  await expect(page.getByText('Finished', { exact: true })).toBeVisible({ timeout: 60_000 });
  await shot(page, 'experiment-finished');

  await chooseFile(app, join(folder, 'again.yaml'));
  await button(page, 'Export set-up').click();
  await expect(page.getByText('Wrote the experiment')).toBeVisible();
  expect(readFileSync(join(folder, 'again.yaml'), 'utf8')).toContain('seed: 7');

  await goTo(page, 'Leaderboard');
  await chooseFile(app, join(folder, 'board.csv'));
  await button(page, 'Export CSV').click();
  await expect(page.getByText('Wrote the leaderboard')).toBeVisible();
  expect(readFileSync(join(folder, 'board.csv'), 'utf8')).toContain('my fighter.py');
  await shot(page, 'program-board');
});
