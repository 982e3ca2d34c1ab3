import { expect, expectAccessible, goTo, resize, shot, test } from '../support/desktop';
import { type FakeProvider, startFakeProvider } from '../support/fake-provider';
import { pickFighter } from '../support/picker';

let fake: FakeProvider;
test.beforeEach(async () => {
  fake = await startFakeProvider();
});
test.afterEach(() => fake.close());

const corner = (page, colour) => page.getByRole('button', { name: `${colour} corner` });

test('thousands of models are grouped, searched and picked by keyboard', async ({ launch }) => {
  const many = Array.from({ length: 2000 }, (_, index) => `maker/model-${index}`);
  fake.models = ['gpt-5.4-mini', 'gpt-5.4', 'claude-haiku-4-5', ...many];
  const { OPENAI_BASE_URL, OPENAI_API_KEY, OPENROUTER_BASE_URL, OPENROUTER_API_KEY } = fake.env;
  const { app, page } = await launch({
    env: { OPENAI_BASE_URL, OPENAI_API_KEY, OPENROUTER_BASE_URL, OPENROUTER_API_KEY },
  });
  await corner(page, 'Amber').press('Enter');
  await expect(page.getByRole('group', { name: 'OpenRouter' })).toBeVisible();
  await expect(page.getByRole('group', { name: 'OpenAI' }).getByRole('option', { name: 'gpt-5.4-mini' })).toContainText(
    '$0.75 / $4.50',
  );
  expect(await page.getByRole('option').count()).toBeLessThan(60);
  await expectAccessible(page);
  await shot(page, 'picker');

  await page.keyboard.type('199 ROUTER');
  await expect(page.getByRole('option')).toHaveCount(12);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(corner(page, 'Amber')).toHaveAttribute('title', 'openrouter:maker/model-1199');
  await expect(corner(page, 'Amber')).toBeFocused();

  await resize(app, 960, 640);
  await corner(page, 'Blue').click();
  await page.keyboard.type('openai maker');
  await page.keyboard.press('End');
  await expect(page.getByRole('option', { selected: true })).toBeInViewport();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('option', { selected: true })).toContainText('maker/model-48');
  await expect(page.getByRole('option', { selected: true })).toBeInViewport();
  await expect(page.getByRole('option').last()).toHaveText('1,852 more…');
  await shot(page, 'picker-small');
});

test('any id can be typed, a wrong one is explained, and options reach the request', async ({ launch }) => {
  const { app, page } = await launch();
  await resize(app, 960, 640);
  await corner(page, 'Amber').click();
  await expect(page.getByText('Looking for models')).toBeHidden();
  await shot(page, 'picker-first-launch');
  await page.keyboard.type('no such thing');
  await expect(page.getByText('Nothing matches.')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('combobox', { name: 'Search fighters' }).fill('custom:lonely');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('needs a model and an http(s) URL');
  await shot(page, 'picker-typed');
  await page.keyboard.press('Escape');

  await pickFighter(page, 'Amber corner', fake.spec('unlisted'));
  await page.getByRole('button', { name: 'Options for unlisted' }).click();
  await page.getByLabel('Temperature').fill('0.2');
  await page.getByLabel('Reasoning').selectOption('low');
  await page.getByLabel('Prompt').selectOption({ label: 'zoner' });
  fake.fail('unknown-model');
  await page.getByRole('button', { name: 'Test', exact: true }).click();
  await expect(page.getByRole('alert')).toContainText('Check the model id');
  await page.getByRole('button', { name: 'Test', exact: true }).click();
  await expect(page.getByRole('region', { name: 'Test result' })).toContainText('Costunknown');
  expect(fake.requests[1].body).toMatchObject({ model: 'unlisted', temperature: 0.2, reasoning_effort: 'low' });
  await expectAccessible(page);
  await shot(page, 'fighter-options');

  await page.getByRole('button', { name: 'Add to roster' }).click();
  await page.getByLabel('Name', { exact: true }).fill('Thinker');
  await page.keyboard.press('Enter');
  await expect(corner(page, 'Amber')).toContainText(/Thinker.*zoner · temperature 0.2/);
});

test('a random pair comes from the roster, and keys are entered in Settings', async ({ launch }) => {
  const { page, invoke } = await launch({ env: fake.offlineEnv });
  for (const nickname of ['Ash', 'Birch']) await invoke('roster.save', { entry: { spec: 'groq:fast', nickname } });
  await page.getByRole('button', { name: 'Random pair' }).click();
  const names = page.getByRole('button', { name: / corner: / }).locator('strong');
  await expect.poll(async () => (await names.allTextContents()).sort()).toEqual(['Ash', 'Birch']);

  await goTo(page, 'Settings');
  const row = page.getByRole('listitem').filter({ hasText: 'Groq' });
  await row.getByLabel('Groq key', { exact: true }).fill('two words');
  await page.keyboard.press('Enter');
  await expect(row.getByRole('alert')).toContainText('A key is one word');
  await row.getByLabel('Groq key', { exact: true }).fill('"a-groq-key"');
  await page.keyboard.press('Tab');
  await expect(row).toContainText('3 models');
  expect(fake.otherRequests.at(-1)).toMatchObject({
    provider: 'groq',
    headers: { authorization: 'Bearer a-groq-key' },
  });
  await expectAccessible(page);
  await shot(page, 'keys');
});
