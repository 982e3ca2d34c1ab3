import { expect, shot, test } from '../support/desktop';
import { startFakeProvider } from '../support/fake-provider';
import { pickFighter } from '../support/picker';

/** The share of the picture that has the colour of a bubble's paper. */
const paper = (canvas) =>
  canvas.evaluate((element) => {
    const { data } = element.getContext('2d').getImageData(0, 0, element.width, element.height);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xffecf8ff).length / (data.length / 4);
  });

test('a fighter that is asked to talk is heard, live and in the replay', async ({ launch }) => {
  const fake = await startFakeProvider({ profile: 'fast' });
  fake.reply = (request) =>
    `- Fireball\n${JSON.stringify(request).includes('Say:') ? 'Say: Is <b>that</b> all you have? Come closer!' : ''}`;
  const { page } = await launch({ env: fake.env });
  await pickFighter(page, 'Amber corner', fake.spec('gpt-5.4-mini', 'openai'));
  await page.getByRole('button', { name: /^Options for/ }).click();
  await page.getByRole('switch', { name: 'Talks to the audience' }).click();
  await shot(page, 'speech-switch');
  await page.keyboard.press('Escape');
  await page.getByRole('radio', { name: 'Paused' }).click();
  await page.getByRole('radio', { name: 'One' }).click();
  await page.getByLabel('Seconds').fill('4');
  await page.getByRole('button', { name: 'Start fight' }).click();
  await expect.poll(() => paper(page.locator('.ring canvas'))).toBeGreaterThan(0.005);
  await shot(page, 'speech-live');

  await page.getByRole('button', { name: /replay/i }).click({ timeout: 30_000 });
  await expect.poll(() => paper(page.locator('.replay-picture canvas'))).toBeGreaterThan(0.005);
  await shot(page, 'speech-replay');
  await fake.close();
});
