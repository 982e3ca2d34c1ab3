import { expect, expectAccessible, goTo, shot, test } from '../support/desktop';
import { startFakeProvider } from '../support/fake-provider';

const PATIENCE = { timeout: 60_000 };
const OPTIONS = { game: 'dojo', clock: 'paused', rounds: 1, roundSeconds: 6, superArt: 3 };
const ORDERS = '- When close: Throw or Sweep\n- When mid: Move Closer or Fireball\n- When far: Fireball';
const stageOf = (page) => page.getByRole('region', { name: 'Stage' });
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function expectClean(page) {
  await expect(page.getByRole('button')).toHaveCount(0);
  expect(await page.locator('body').innerText()).not.toMatch(/http|127\.0|custom:|F8/);
  const { width, height } = await page.locator('.stage-frame').boundingBox();
  expect(width / height).toBeCloseTo(16 / 9, 2);
}

test('one key puts a fight and its replay on the stage, with no control or address', async ({ launch }) => {
  const fake = await startFakeProvider({
    profile: 'fast',
    reply: ({ model }) =>
      model === 'planner'
        ? ORDERS
        : '- Move Closer\n- High Punch\n- Fireball\nSay: Is <b>that</b> all? Come closer, I have been saving this fireball for you.',
  });
  const { page, invoke } = await launch({ env: fake.env });
  await page.setViewportSize({ width: 1920, height: 1080 });
  const entries = [
    { spec: fake.spec('gpt-5.4-mini', 'openai'), speaks: true },
    { spec: `custom:planner@${fake.url}/v1:orders` },
  ];
  const matchId = await invoke('fight.start', { ...OPTIONS, roundSeconds: 10, entries, seed: 1, speed: 1 });
  await page.reload();
  await expect(button(page, 'Stage F8')).toBeVisible();
  await shot(page, 'stage-button');
  await page.keyboard.press('F8');
  const stage = stageOf(page);
  await expect(stage).toContainText('“Is <b>that</b> all?', PATIENCE);
  await expect(stage).toContainText(/When (far|mid|close): /, PATIENCE);
  await expect(stage).toContainText(/Reaction\d+ ms.*Cost≤?\$/);
  await shot(page, 'stage-fight');
  await expectClean(page);
  await expectAccessible(page);
  await expect(stage.getByRole('status')).toHaveText(/wins|Draw/, PATIENCE);
  await page.keyboard.press('F8');

  await page.getByRole('button', { name: /replay/i }).click();
  await expect(page.getByText(matchId)).toBeVisible();
  await shot(page, 'stage-replay-button');
  await page.keyboard.press('F8');
  await expect(stage).toContainText(/Replay.*Is <b>that.*When /, PATIENCE);
  await page.setViewportSize({ width: 1100, height: 800 });
  await expectClean(page);
  await expect(stage.getByRole('status')).toHaveText(/wins|Draw/, PATIENCE);
  await shot(page, 'stage-replay');
  await page.keyboard.press('Escape');
  await expect(button(page, 'All matches')).toBeVisible();
  await fake.close();
});

test('a person plays on, on the stage, where Escape still pauses', async ({ launch }) => {
  const { page, invoke } = await launch();
  const entries = [{ spec: 'human:Ann' }, { spec: 'bot:idle' }];
  await invoke('fight.start', { ...OPTIONS, clock: 'live', roundSeconds: 99, entries, seed: 1, speed: 1 });
  await page.reload();
  // A person's fight is paused when its page goes.
  await button(page, 'Resume').click();
  await button(page, 'Stage F8').click();
  await expect(async () => {
    await page.keyboard.press('Digit1');
    await expect(stageOf(page)).toContainText('Fireball', { timeout: 1000 });
  }).toPass(PATIENCE);
  await page.keyboard.press('Escape');
  await expect(stageOf(page).getByRole('status')).toHaveText('Paused');
});

test("a tournament's stage follows a match, and shows the standings", async ({ launch }) => {
  const fake = await startFakeProvider({ profile: 'fast' });
  const { page, invoke } = await launch({ env: fake.env });
  await page.setViewportSize({ width: 1920, height: 1080 });
  const specs = ['bot:master', 'bot:zoner', 'bot:idle', `custom:talker@${fake.url}/v1`];
  const entries = specs.map((spec) => ({ spec }));
  await invoke('tournaments.start', {
    name: 'Friday league',
    entries,
    options: OPTIONS,
    format: 'round-robin',
    matches: 12,
    concurrency: 3,
  });
  await goTo(page, 'Tournament');
  await page.getByRole('button', { name: /^Friday/ }).click();
  await expect(button(page, 'Stage F8')).toBeVisible();
  await page.keyboard.press('F8');
  await expect(stageOf(page).getByRole('img', { name: /talker/ })).toBeVisible(PATIENCE);
  await expectClean(page);
  await expect(stageOf(page)).toContainText('leads.', PATIENCE);
  await shot(page, 'stage-standings');
  await expectClean(page);
  await fake.close();
});

test('a knockout is played one match at a time from the stage, and ends on a champion', async ({ launch }) => {
  const { page } = await launch();
  await goTo(page, 'Tournament');
  await button(page, 'Add the bots').click();
  await page.getByRole('radio', { name: 'Knockout' }).click();
  await page.getByRole('switch', { name: /One match at a time/ }).click();
  await page.getByLabel('Name').fill('Bot cup');
  await page.getByLabel('Seconds').fill('5');
  await shot(page, 'knockout-setup');
  await button(page, 'Start tournament').click();
  await expect(button(page, 'Next match')).toBeVisible(PATIENCE);
  await expectAccessible(page);
  await shot(page, 'knockout-drawn');
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.keyboard.press('F8');
  const stage = stageOf(page);
  await expect(stage).toContainText(/Next: bot:.*0 of 6 played/);
  await page.keyboard.press('Space');
  await expect(stage.getByRole('img')).toBeVisible(PATIENCE);
  await expect(stage).toContainText('Quarter-final');
  await expect(stage.getByRole('status')).toHaveText(/wins|Draw/, PATIENCE);
  await shot(page, 'knockout-match');
  await expect(stage).toContainText(/1 of \d played/, PATIENCE);
  await shot(page, 'knockout-stage');

  await page.evaluate(() => window.ringside.invoke('tournaments.resume', { name: 'Bot cup', oneAtATime: false }));
  await expect(stage).toContainText(/bot:\w+ is the champion/, PATIENCE);
  await shot(page, 'knockout-champion');
  await expectClean(page);
  await page.keyboard.press('F8');
  await page.setViewportSize({ width: 960, height: 640 });
  await shot(page, 'knockout-finished-small');
});
