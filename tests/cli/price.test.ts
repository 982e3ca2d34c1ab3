import { expect, test } from 'vitest';
import { ringside } from '../support/cli';

test('an entered price replaces the cautious one, for both views, until it is removed', async () => {
  const { home, stdout } = await ringside(['price', 'openai:brand-new']);
  expect(stdout).toContain('a cautious $15.00 / $75.00');
  expect((await ringside(['price', 'openai:brand-new', '0.5'], { home })).status).toBe(2);
  await ringside(['price', 'openai:brand-new', '$0.50', '2'], { home });
  const entered = await ringside(['price', 'openai:brand-new:vision', '--json'], { home });
  expect(entered.json()).toMatchObject({ price: { input: 0.5, output: 2 }, entered: true });
  const removed = await ringside(['price', 'openai:brand-new', '--remove', '--json'], { home });
  expect(removed.json()).toMatchObject({ price: { assumed: true }, entered: false });
});
