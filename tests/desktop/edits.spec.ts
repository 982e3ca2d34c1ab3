import { ringside } from '../support/cli';
import { expect, expectAccessible, goTo, resize, shot, test } from '../support/desktop';
import { tempFolder } from '../support/environment';
import { startFakeProvider } from '../support/fake-provider';

const names = (page) => page.getByRole('table', { name: 'Ratings' }).locator('td.board-name span:first-child');

test('a board is cleaned, filtered and opened, and every edit is undone', async ({ launch }) => {
  test.slow();
  const replies = { pacifist: 'Violence is never the answer.\n- Talk it over\n', mute: { text: '', stop: 'filtered' } };
  const provider = await startFakeProvider({ reply: ({ model }) => replies[model] ?? '- Fireball\n' });
  const home = tempFolder();
  const short = ['--clock', 'paused', '--rounds', '1', '--round-seconds', '3', '--seed', '1'];
  const field = ['openai:tpyo', 'openai:twin', 'openai:pacifist', 'openai:mute'];
  const cup = ['--name', 'Spring cup', '--format', 'round-robin', '--matches', '12'];
  await ringside(['tournament', ...field, ...cup, ...short], { home, env: provider.env });
  await ringside(['fight', 'openai:twin', 'bot:idle', ...short], { home, env: provider.env });
  await provider.close();
  const { page, app } = await launch({ home });
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const dialog = page.getByRole('dialog');

  await goTo(page, 'Insights');
  const unusable = page.getByRole('table', { name: 'Unusable replies' });
  await expect(unusable.getByRole('row', { name: /mute/ })).toContainText('100%');
  await expect(page.getByText('Speed or skill')).toBeHidden();
  await expect(page.getByText('No model has invented a move.')).toBeVisible();
  await shot(page, 'insights-unusable');

  await goTo(page, 'Leaderboard');
  await page.getByLabel('Tournament', { exact: true }).selectOption('Spring cup');
  await expect(names(page)).toHaveCount(4);
  await page.getByLabel('Tournament', { exact: true }).selectOption('All matches');
  await press('Edit openai:tpyo');
  await dialog.getByLabel('New name').fill('Neat');
  await shot(page, 'edits-rename');
  await expectAccessible(page);
  await press('Rename');
  await press('Edit openai:twin');
  await dialog.getByRole('radio', { name: 'Merge' }).click();
  await dialog.getByLabel('Into').selectOption({ label: 'Neat (6 matches)' });
  await press('Merge');
  await press('Edit bot:idle');
  await press('Take off boards');
  await expect(names(page)).toHaveCount(3);
  await expect(page.getByText('3 matches were left out')).toBeVisible();
  await shot(page, 'edits-board');
  await expectAccessible(page);

  await page.locator('xpath=//*[name()="title"][contains(., "Neat against openai:mute")]/..').click();
  await expect(page.getByRole('button', { name: 'Neat vs openai:mute' })).toBeVisible();
  await expect(page.locator('.matches-row')).toHaveCount(4);
  await shot(page, 'edits-matches');
  await goTo(page, 'Leaderboard');
  await press('Matches of Neat');
  await expect(page.locator('.matches-row')).toHaveCount(8);
  await page.locator('.matches-row').first().click();
  await press('Take off boards');
  await expect(page.getByText('It was taken off the boards.')).toBeVisible();
  await resize(app, 1000, 700);
  await shot(page, 'edits-replay');

  await goTo(page, 'Tournament');
  await page.getByText('Spring cup').click();
  await press('Take off boards');
  await expect(page.getByRole('button', { name: 'Put back on boards' })).toBeVisible();
  await shot(page, 'edits-tournament');

  await goTo(page, 'Leaderboard');
  await expect(page.getByText('13 matches were left out')).toBeVisible();
  await press('5 edits');
  await shot(page, 'edits-list');
  for (let left = 5; left > 0; left--) {
    await expect(dialog.getByRole('listitem')).toHaveCount(left);
    await dialog.getByRole('button', { name: /^Undo/ }).last().click();
  }
  await expect(dialog).toBeHidden();
  await expect(names(page)).toHaveCount(5);
  await shot(page, 'edits-undone');
});
