import { expect, expectAccessible, goTo, resize, shot, test } from '../support/desktop';
import { startFakeProvider } from '../support/fake-provider';
import { pickFighter } from '../support/picker';

test('a model with no known price is counted cautiously, until the user enters the true one', async ({ launch }) => {
  const fake = await startFakeProvider({ models: ['gpt-4o', 'house-model'] });
  const { app, page } = await launch({ env: fake.env });
  await resize(app, 960, 640);
  await goTo(page, 'Tournament');
  await page.getByRole('button', { name: 'Add the bots' }).click();
  await pickFighter(page, 'Add a fighter', 'openai:house-model');
  const note = page.getByText('No price is known for openai:house-model');
  await note.scrollIntoViewIfNeeded();
  await shot(page, 'price-assumed');
  await page.getByRole('button', { name: 'Enter the true price' }).click();
  await page.getByLabel('Input').fill('0.5');
  await page.getByLabel('Output').fill('2');
  await shot(page, 'price-dialog');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save price' }).click();
  await expect(note).toBeHidden();

  await goTo(page, 'Models');
  await page.getByRole('button', { name: /^OpenAI/ }).click();
  await expect(page.getByRole('row', { name: /house-model/ })).toContainText('$0.50 / $2.00');
  await shot(page, 'price-entered');
  await page.getByRole('button', { name: 'Price of house-model' }).click();
  await page.getByRole('button', { name: 'Forget my price' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('row', { name: /house-model/ })).not.toContainText('$0.50');
  await fake.close();
});
