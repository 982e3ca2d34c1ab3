import { expect, expectAccessible, goTo, resize, shot, test } from '../support/desktop';
import { startFakeProvider } from '../support/fake-provider';
import { pickFighter } from '../support/picker';
import { dojoState, plugGamepad, rigPage } from '../support/play';

test('a visitor plays the booth with a pad alone, and reaches nothing else', async ({ launch }) => {
  // The opening orders cost nine cents, so their first revision would pass the cap.
  const provider = await startFakeProvider({
    reply: { text: '- When far: Move Closer\n', usage: { input: 600_000, output: 0 } },
  });
  const { app, page, invoke } = await launch({ env: provider.env, settings: { boothBudgetUsd: 0.1 } });
  await rigPage(page);
  await resize(app, 960, 640);
  await goTo(page, 'Booth');
  await pickFighter(page, 'Opponent 1', 'openai:gpt-4o-mini');
  await page.getByRole('radio', { name: 'One round' }).click();
  await page.getByLabel('Passcode').fill('2468');
  await shot(page, 'booth-setup');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Open the booth' }).click();

  const heading = (name: string) => page.getByRole('heading', { name });
  await expect(heading('Step into the ring')).toBeVisible();
  const shell = () =>
    app.evaluate(({ BrowserWindow, Menu }) => ({
      kiosk: BrowserWindow.getAllWindows()[0]?.isKiosk(),
      menu: Menu.getApplicationMenu() !== null,
    }));
  expect(await shell()).toEqual({ kiosk: true, menu: false });
  for (const request of ['system.updateSettings', 'fight.start', 'system.showDataFolder']) {
    await expect(invoke(request, {})).rejects.toThrow('Leave booth mode first');
  }
  await page.reload();
  await expect(heading('Step into the ring')).toBeVisible();
  await expect(page.getByRole('navigation')).toHaveCount(0);

  const pad = await plugGamepad(page);
  /** Each screen ignores the pad for a moment. */
  const pressUntil = (control: 'lp' | 'lk' | 'down' | 'right', check: () => Promise<void>) =>
    expect(async () => {
      await pad.roll([control], []);
      await check();
    }).toPass({ intervals: [200] });
  const soon = { timeout: 500 };
  await pressUntil('down', () => expect(page.locator('.booth-dial-focus')).toContainText('Your corner', soon));
  await pad.roll(['right'], []);
  await expect(page.getByText('You start on the right')).toBeVisible();
  await shot(page, 'booth-lobby');
  await expectAccessible(page);
  await pad.roll(['lp'], []);

  const feed = page.getByRole('region', { name: /^Amber corner: openai:gpt-4o-mini/ });
  await expect(feed).toContainText('Move Closer');
  await shot(page, 'booth-fight');
  await expect(heading('No contest')).toBeVisible();
  await expect(page.getByRole('button', { name: /Rematch/ })).toHaveCount(0);
  await shot(page, 'booth-spent');
  expect(provider.requests).toHaveLength(1);
  await pressUntil('lk', () => expect(page.getByText('the spending cap is reached')).toBeVisible(soon));

  await pressUntil('right', () => expect(page.getByText('A scripted bot')).toBeVisible(soon));
  await pad.roll(['lp'], []);
  await expect.poll(async () => (await dojoState(page))?.fighters[1].health).toBeLessThan(160);
  await pad.tap('button9');
  await expect(heading('Paused')).toBeVisible();
  await pressUntil('lp', () => expect(heading('Paused')).toBeHidden(soon));
  await expect(heading('You lose')).toBeVisible({ timeout: 80_000 });
  await resize(app, 1920, 1080);
  await shot(page, 'booth-result');
  await expectAccessible(page);
  await pressUntil('lp', () => expect(heading('You lose')).toBeHidden(soon));
  await expect.poll(async () => (await dojoState(page))?.phase).toBe('fight');

  await page.getByRole('button', { name: 'Close the booth' }).click();
  await page.getByLabel('Passcode').fill('1111');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('not the passcode');
  await page.getByLabel('Passcode').fill('2468');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Open the booth' })).toBeVisible();
  expect(await shell()).toEqual({ kiosk: false, menu: true });
  await provider.close();
});
