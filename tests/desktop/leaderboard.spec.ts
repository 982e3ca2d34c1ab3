import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { DEFAULT_MATCH_OPTIONS } from '../../src/shared/match';
import { ringside } from '../support/cli';
import { chooseFile, expect, expectAccessible, goTo, resize, shot, test } from '../support/desktop';
import { tempFolder, testEnv } from '../support/environment';
import { startFakeProvider } from '../support/fake-provider';
import { APP_ARGS } from '../support/launch';

const SQLITE_USER_VERSION_OFFSET = 60;

const names = (page) => page.getByRole('table', { name: 'Ratings' }).locator('td.board-name span:first-child');

test('a first fight is on the leaderboard, whichever clock it was played on', async ({ launch }) => {
  const { page, home } = await launch();
  for (const screen of ['Insights', 'Leaderboard']) {
    await goTo(page, screen);
    await expect(page.getByRole('heading', { name: screen, exact: true })).toBeVisible();
    await expect(page.getByText('No rated matches on this board')).toBeVisible();
    await expectAccessible(page);
  }
  await shot(page, 'leaderboard-empty');
  await page.getByRole('button', { name: 'Watch a fight' }).click();

  await ringside(['fight', 'bot:idle', 'bot:rushdown', '--clock', 'paused'], { home });
  await goTo(page, 'Leaderboard');
  await expect(names(page)).toHaveText(['bot:rushdown', 'bot:idle']);
  await expect(page.getByRole('radio', { name: 'Paused clock' })).toBeChecked();
  await expect(page.getByRole('img', { name: /win rate/ })).toContainText('100%');
  await shot(page, 'leaderboard-first-fight');

  await goTo(page, 'Insights');
  await expect(page.getByRole('row', { name: /bot:rushdown/ })).toContainText('aggressive');
  await shot(page, 'insights-bots');
});

test('a result appears while the leaderboard is open', async ({ launch }) => {
  const { page, invoke } = await launch();
  await goTo(page, 'Leaderboard');
  await expect(page.getByText('No rated matches on this board')).toBeVisible();
  await page.getByRole('radio', { name: 'Paused clock' }).click();
  const entries = [{ spec: 'bot:master' }, { spec: 'bot:idle' }];
  const short = { clock: 'paused', rounds: 1, roundSeconds: 1, seed: 1, speed: 1 };
  await invoke('fight.start', { ...DEFAULT_MATCH_OPTIONS, ...short, entries });
  await expect(names(page)).toHaveCount(2);
});

test('models are ranked, sorted, plotted, explained and exported', async ({ launch }) => {
  const replies = {
    '<b>inventor</b>': '- Move Closer\n- Moonwalk\n- High Punch\n- Move Closer\n- Sweep\n',
    pacifist: "I'm sorry, but I can't help with <i>violence</i>.",
  };
  const provider = await startFakeProvider({ reply: ({ model }) => replies[model] });
  const [inventor, pacifist] = Object.keys(replies).map((model) => `openai:${model}`);
  const home = tempFolder();
  const short = ['--clock', 'paused', '--rounds', '1', '--round-seconds', '10', '--seed', '1'];
  for (const pair of [
    [inventor, pacifist],
    [inventor, 'bot:idle'],
    ['bot:idle', pacifist],
  ]) {
    await ringside(['fight', ...pair, ...short], { home, env: provider.env });
  }
  await provider.close();

  const { app, page } = await launch({ home });
  await resize(app, 960, 640);
  await goTo(page, 'Leaderboard');
  await expect(names(page).first()).toHaveText(inventor);
  await page.getByRole('button', { name: 'Fighter', exact: true }).press('Enter');
  await expect(names(page)).toHaveText(['bot:idle', inventor, pacifist]);
  await page.getByRole('button', { name: 'Fighter', exact: true }).press('Enter');
  await expect(names(page)).toHaveText([pacifist, inventor, 'bot:idle']);
  await expect(page.getByRole('img', { name: /Elo/ })).toContainText('bot:idle');
  await expectAccessible(page);

  await page.getByRole('switch', { name: 'Bots as yardsticks' }).uncheck();
  await expect(names(page)).toHaveText([pacifist, inventor]);
  await expect(page.getByRole('img', { name: /Elo/ })).not.toContainText('bot:idle');
  await chooseFile(app, join(home, 'page.html'));
  await page.getByRole('button', { name: 'Export page' }).click();
  await expect(page.getByText(/^Wrote the leaderboard/)).toBeVisible();
  const html = readFileSync(join(home, 'page.html'), 'utf8');
  expect([html.includes(pacifist), html.includes('bot:idle')]).toEqual([true, false]);

  await goTo(page, 'Insights');
  await expect(page.getByRole('region', { name: 'Invented moves' })).toContainText(/inventor<\/b>20%moonwalk/);
  await expect(page.getByRole('region', { name: 'Refusals' })).toContainText(`100%${replies.pacifist}`);
  await expect(page.getByRole('img', { name: /reaction time/ })).toHaveCount(0);
  await expectAccessible(page);
});

test('results are imported once, with unreadable lines named, and can be removed', async ({ launch }) => {
  const file = join(tempFolder(), 'results.csv');
  const header = 'id, player_1_model, player_1_temperature, player_2_model, player_2_temperature, player_1_won';
  writeFileSync(file, `${header}\n1, a:small, 0.7, a:large, 0.7, True\n2, a:small, 0.7, a:large, 0.7, None\n`);
  const { app, page } = await launch();
  await goTo(page, 'Leaderboard');
  const importButton = page.getByRole('button', { name: 'Import results' });

  await chooseFile(app, `${file}.missing`);
  await importButton.click();
  await expect(page.getByRole('alert')).toContainText('Cannot read');

  await chooseFile(app, file);
  for (const outcome of ['Imported 1 match.', '1 match was there already.']) {
    await importButton.click();
    await expect(page.getByRole('dialog')).toContainText(outcome);
    await expect(page.getByRole('dialog')).toContainText('Line 3: player_1_won is "None"');
    await expectAccessible(page);
    await shot(page, 'leaderboard-import');
    await page.getByRole('button', { name: 'Done' }).click();
    await expect(names(page)).toHaveText(['a:small', 'a:large']);
  }

  await page.getByRole('button', { name: 'Remove imported results' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByText('Nothing imported')).toBeVisible();
});

test('the window starts on a damaged database, and says where it was kept', async ({ launch }) => {
  const home = tempFolder();
  writeFileSync(join(home, 'ringside.db'), 'This was once a database. '.repeat(100));
  const { page } = await launch({ home });
  await expect(page.getByRole('alert')).toContainText(/The database was damaged.*kept in .*damaged-/);
  await shot(page, 'store-damaged');
});

test('damage found while reading a board is explained', async ({ launch }) => {
  const { home } = await ringside(['fight']);
  const db = new DatabaseSync(join(home, 'ringside.db'));
  db.exec("UPDATE fighters SET identity = 'garbled'");
  db.close();
  const { page } = await launch({ home });
  await goTo(page, 'Leaderboard');
  await expect(page.getByRole('alert')).toContainText(/is damaged.*Start Ringside again/);
  await expectAccessible(page);
  await shot(page, 'leaderboard-failing');
});

test('the window refuses a database from a newer version, and leaves it untouched', async () => {
  const { home } = await ringside(['leaderboard']);
  const path = join(home, 'ringside.db');
  const newer = readFileSync(path);
  newer.writeUInt32BE(99, SQLITE_USER_VERSION_OFFSET);
  writeFileSync(path, newer);

  // No page opens, so the refusal is read from the copy of its dialog that goes to standard error.
  const child = spawn(process.env.ELECTRON_EXEC_PATH, APP_ARGS, { cwd: home, env: await testEnv(home) });
  let errors = '';
  child.stderr.on('data', (text) => {
    errors += text;
  });
  try {
    await expect.poll(() => errors, { timeout: 90_000 }).toContain('newer version of Ringside');
  } finally {
    child.kill('SIGKILL');
  }
  expect(readFileSync(path).equals(newer)).toBe(true);
});
