import { expectAccessible, shot, test } from '../support/desktop';

test('opens', async ({ launch }) => {
  const { page } = await launch();
  await shot(page, 'fight-empty');
  await expectAccessible(page);
});
