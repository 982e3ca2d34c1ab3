import { expect, expectAccessible, goTo, resize, shot, test } from '../support/desktop';
import { startFakeProvider } from '../support/fake-provider';

const PATIENCE = { timeout: 60_000 };
const OPTIONS = { game: 'dojo', clock: 'paused', rounds: 1, roundSeconds: 3, superArt: 3 };
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('the bots play a tournament, which is still there after a restart', async ({ launch }) => {
  const { page, home, quit } = await launch();
  await goTo(page, 'Tournament');
  await shot(page, 'tournament-new');
  await button(page, 'Add the bots').click();
  await button(page, 'Clear').click();
  await expect(button(page, 'Start tournament')).toBeDisabled();
  await shot(page, 'tournament-empty');
  await button(page, 'Add the bots').click();
  await page.getByLabel('Name').fill('Bot cup');
  await page.getByLabel('Matches', { exact: true }).fill('30');
  await expect(page.getByText('Free')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Start tournament').click();
  await expect(page.getByText('Finished', { exact: true })).toBeVisible(PATIENCE);
  await expect(page.getByRole('row').last()).toContainText('bot:idle');
  await expect(page.getByText(/leads\. The chance that it is the strongest is/)).toBeVisible();
  await shot(page, 'tournament-finished');
  await quit();

  const again = (await launch({ home })).page;
  await goTo(again, 'Tournament');
  await again.getByRole('button', { name: /Bot cup 30 of 30/ }).click();
  await button(again, 'Replays').click();
  await expect(again.getByText('30 matches')).toBeVisible();
});

test('the experiment is set up in one click, shows its wall, and can be paused, stopped and resumed', async ({
  launch,
}) => {
  const models = Array.from({ length: 16 }, (_, place) => `slow-${place + 1}`);
  const fake = await startFakeProvider({ models, log: false });
  const { app, page } = await launch({ settings: { customServers: [`${fake.url}/v1`] } });
  await goTo(page, 'Tournament');
  await button(page, 'Set up the 2024 experiment').click();
  await expect(page.getByText('14 entered')).toBeVisible(PATIENCE);
  await expect(page.getByLabel('Matches', { exact: true })).toHaveValue('314');
  await expect(page.getByText(/It stops at .* tokens/)).toBeVisible();
  await shot(page, 'tournament-experiment');
  await page.getByRole('radio', { name: 'Paused' }).click();
  await resize(app, 960, 640);
  await shot(page, 'tournament-experiment-small');
  await button(page, 'Start tournament').click();

  const tiles = page.getByRole('button', { name: /^Watch / });
  await expect(tiles.nth(8)).toBeAttached(PATIENCE);
  await button(page, 'Pause').click();
  await expect(page.getByText('Paused', { exact: true })).toBeVisible();
  await expectAccessible(page);
  await shot(page, 'tournament-running-small');

  const name = await tiles.first().locator('.wall-name').first().getAttribute('title');
  await tiles.first().click();
  await expect(page.getByRole('region', { name: `Amber corner: ${name}` })).toBeVisible();
  await goTo(page, 'Tournament');
  await button(page, 'Stop').click();
  await expect(page.getByText('Stopped', { exact: true })).toBeVisible(PATIENCE);
  await button(page, 'Resume').click();
  await button(page, 'Go on').click();
  await expect(tiles.first()).toBeVisible(PATIENCE);
  await fake.close();
});

test('a benched fighter and a spent budget are explained, and the budget can be raised', async ({ launch }) => {
  const fake = await startFakeProvider({
    reply: ({ model }) => (model === 'gone' ? { fault: 'unknown-model' } : { usage: { input: 10_000 } }),
  });
  const { page, invoke } = await launch({ env: fake.env });
  const entries = ['gone', 'gpt-4o', 'gpt-4o-mini'].map((model) => ({ spec: `openai:${model}` }));
  await invoke('tournaments.start', {
    name: 'dear',
    entries,
    options: OPTIONS,
    format: 'round-robin',
    matches: 12,
    concurrency: 1,
    budgetUsd: 0.6,
  });
  await goTo(page, 'Tournament');
  await page.getByRole('button', { name: /^dear/ }).click();
  await expect(page.getByText('What is left of the budget of $0.60 would not finish another match.')).toBeVisible(
    PATIENCE,
  );
  await expect(page.getByText('openai:gone is benched.')).toBeVisible();
  await shot(page, 'tournament-failing');

  await button(page, 'Resume').click();
  await expect(button(page, 'Go on')).toBeDisabled();
  await shot(page, 'tournament-resume');
  await page.getByLabel('Budget, in dollars').fill('10');
  await button(page, 'Go on').click();
  await expect(page.getByText('12 of 12')).toBeVisible(PATIENCE);
  await fake.close();
});
