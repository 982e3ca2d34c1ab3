import { expect, shot, test } from '../support/desktop';
import { startFakeProvider } from '../support/fake-provider';
import { quickMatch } from '../support/quick-match';

test('the window says why a reply ended, and why the game waits', async ({ launch }) => {
  const replies = [{}, { text: `Let me see: ${'la '.repeat(900)}` }, { fault: 'hang' }];
  const fake = await startFakeProvider({ reply: ({ index }) => replies[index] ?? {} });
  const { page, invoke } = await launch({ env: fake.env });
  const setup = quickMatch(fake.spec(), 'bot:idle', { clock: 'live', roundSeconds: 30 });
  await invoke('fight.start', { ...setup, speed: 1 });
  await page.reload();
  await expect(page.getByText('A reply is unusually late.')).toBeVisible();
  await shot(page, 'fight-waiting');
  await expect(page.getByText('Reached the token cap')).toBeVisible();
  await fake.close();
});
