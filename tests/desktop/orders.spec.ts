import { expect, expectAccessible, goTo, resize, shot, test } from '../support/desktop';
import { type FakeProvider, type Script, startFakeProvider } from '../support/fake-provider';
import { pickFighter } from '../support/picker';

const OPENING = `- When they jump in: Megapunch
- When a fireball comes: Jump Kick
- When they attack: Block
- When they miss: Super Art or High Punch
- When they block: Throw
- When they are down: Move Closer
- When they are dizzy: Jump Kick, High Punch, Megapunch
- When close: Medium Punch
- When mid: Move Closer
- When far: Move Closer
`;
const REVISION = '- When close: Medium Kick or Sweep\n- When far: Moonwalk\nNote: They stand still.\nSay: Wake up!';

let fake: FakeProvider;
test.beforeEach(async () => {
  fake = await startFakeProvider({ profile: 'fast' });
  fake.reply = ({ turn }) => (turn.includes('Your orders') ? REVISION : OPENING);
});
test.afterEach(() => fake.close());

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

test('a thinking model is offered orders, fights a person with them, and the replay shows them', async ({ launch }) => {
  const { app, page } = await launch({ env: fake.env });
  await pickFighter(page, 'Amber corner', 'human:Sam');
  await pickFighter(page, 'Blue corner', fake.spec('o4-mini', 'openai'));
  await expect(page.getByText('It thinks before it answers')).toBeVisible();
  await shot(page, 'orders-suggested');
  await press(page, 'Use standing orders');
  await press(page, 'Options for o4-mini');
  await expect(page.getByRole('switch', { name: 'Standing orders' })).toBeChecked();
  await expect(page.getByLabel('Token cap')).toHaveValue('384');
  await press(page, 'Test');
  await expect(page.getByRole('region', { name: 'Test result' })).toContainText('When they block: Throw');
  await shot(page, 'orders-options');
  await page.keyboard.press('Escape');
  await page.getByRole('radio', { name: 'One' }).click();
  await page.getByLabel('Seconds').fill('11');
  await press(page, 'Start fight');

  const orders = page.getByRole('region', { name: 'Standing orders' });
  const close = orders.getByRole('listitem').filter({ hasText: 'When close' });
  await expect(close).toContainText(/Medium Punch[1-9]\d*\/\d/, { timeout: 30_000 });
  await expect(close).toContainText('ChangedMedium Kick or Sweep', { timeout: 30_000 });
  await shot(page, 'orders-fight');
  await resize(app, 960, 640);
  await expectAccessible(page);
  await shot(page, 'orders-fight-smallest');
  await resize(app, 1280, 800);

  await page.getByRole('button', { name: /replay/i }).click({ timeout: 30_000 });
  await expect(close).toContainText('Medium Punch');
  await page.getByRole('slider').first().press('End');
  await expect(close).toContainText(/ChangedMedium Kick or Sweep\d+\/[1-9]/);
  await shot(page, 'orders-replay');
});

test('the studio tries the prompt for orders on any model', async ({ launch }) => {
  const { page } = await launch({ env: fake.env });
  await page.evaluate(
    (spec) =>
      localStorage.setItem('studio', JSON.stringify({ state: { name: 'orders', model: { spec } }, version: 0 })),
    fake.spec('o4-mini', 'openai'),
  );
  await page.reload();
  await goTo(page, 'Studio');
  await expect(page.getByLabel('Turn', { exact: true })).toHaveValue(/Complete each line/);
  await shot(page, 'orders-studio');
  await page.getByRole('tab', { name: 'Drills' }).click();
  await page.getByRole('radio', { name: 'One situation' }).click();
  await page.getByRole('button', { name: 'Send' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'When they block: Throw' }).first()).toBeVisible();
  await shot(page, 'orders-try');
});

test('a double click asks the coach once, and it is told how each order did', async ({ launch }) => {
  const { page, invoke } = await launch({ env: fake.env });
  await pickFighter(page, 'Amber corner', 'openai:gpt-4o-mini:orders');
  await pickFighter(page, 'Blue corner', 'bot:idle');
  await page.getByRole('radio', { name: 'Paused' }).click();
  await page.getByRole('radio', { name: 'One' }).click();
  await page.getByLabel('Seconds').fill('3');
  await press(page, 'Start fight');
  await expect.poll(() => invoke('studio.coachable'), { timeout: 30_000 }).toHaveLength(1);

  const { source } = await invoke('prompts.find', { label: 'orders' });
  let release;
  const held = new Promise<Script>((resolve) => {
    release = resolve;
  });
  fake.reply = () => held;
  await goTo(page, 'Studio');
  await page.getByRole('tab', { name: 'Coach' }).click();
  await pickFighter(page, 'Coach', fake.spec('coach'));
  await page.getByRole('button', { name: 'Ask the coach' }).dblclick();
  release({ text: `<prompt>\nBe bold. ${source}</prompt>`, profile: 'instant' });
  await expect(page.locator('.cm-changedText')).toContainText('Be bold.');
  expect(fake.requests.filter(({ model }) => model === 'coach').map(({ turn }) => turn)).toEqual([
    expect.stringMatching(/When close: Medium Punch\. Used \d+, hit [1-9]/),
  ]);
});
