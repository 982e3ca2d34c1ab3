import type { Page } from '@playwright/test';
import { SIDES, type Side } from '../../src/shared/game';
import { expect, expectAccessible, goTo, resize, shot, test } from '../support/desktop';
import { startFakeProvider } from '../support/fake-provider';
import { dojoState, fireballOwner, keys, plugGamepad, rigPage, startFight } from '../support/play';
import { startStandIn } from '../support/stand-in';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

/** Tries again if need be: the fighter may not be free yet, and a busy machine can stretch a motion too far. */
async function expectFireball(page: Page, side: Side, attempt: () => Promise<void>) {
  await expect.poll(() => fireballOwner(page), { intervals: [50] }).toBeNull();
  await expect(async () => {
    await attempt();
    await expect.poll(() => fireballOwner(page), { intervals: [20], timeout: 700 }).toBe(side);
  }).toPass({ intervals: [0] });
}

for (const game of ['Dojo', 'Street Fighter']) {
  for (const kind of ['keys', 'gamepads']) {
    test(`${game}: ${kind} throw fireballs from both sides, by motion and by one button, and win`, async ({
      launch,
    }) => {
      const engine = game === 'Dojo' ? null : await startStandIn();
      const { page, quit } = await launch({ env: engine?.env });
      await rigPage(page);
      const devices =
        kind === 'keys'
          ? [keys(page, 'leftKeys'), keys(page, 'rightKeys')]
          : [await plugGamepad(page, 0), await plugGamepad(page, 1)];

      await startFight(page, 'human:Ada', 'human:Bo', { game });
      for (const side of SIDES) {
        const forward = side === 0 ? 'right' : 'left';
        await expectFireball(page, side, () => devices[side]!.roll(['down'], ['down', forward], [forward], ['hp'], []));
        await expectFireball(page, side, () => devices[side]!.roll(['fireball'], []));
      }
      await press(page, 'Stop');
      await press(page, 'New fight');

      // One person may use any device, in either corner.
      const corners = kind === 'keys' ? (['bot:idle', 'human:Ada'] as const) : (['human:Ada', 'bot:idle'] as const);
      await startFight(page, ...corners, { game, seconds: 3 });
      const result = page.getByRole('region', { name: 'Result' });
      await expect(async () => {
        await devices[kind === 'keys' ? 0 : 1]!.roll(['fireball'], []);
        expect(await result.isVisible()).toBe(true);
      }).toPass({ intervals: [100] });
      await expect(result).toContainText('Ada wins');
      await expect(result).toContainText('Ada against this opponent: 1 win, 0 losses');
      await shot(page, 'play-result');
      await quit();
      await engine?.stop();
    });
  }
}

test('losing the focus or a pad lets go and pauses, and typing never moves the fighter', async ({ launch }) => {
  const provider = await startFakeProvider({
    reply: '- Low Block\n',
    profile: { firstTokenMs: 500, tokensPerSecond: 1000 },
  });
  const { app, page } = await launch();
  const action = () => expect.poll(async () => (await dojoState(page))?.fighters[0].action);
  const paused = page.getByRole('button', { name: 'Resume' });
  await rigPage(page);
  await resize(app, 960, 640);
  await startFight(page, 'human:Ada', provider.spec());
  await page.keyboard.down('KeyS');
  await action().toBe('crouch');
  await shot(page, 'play-fight');
  await expectAccessible(page);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await expect(paused).toBeVisible();
  await page.evaluate(() => window.dispatchEvent(new Event('focus')));
  await page.keyboard.press('Escape');
  await action().toBe('idle');

  const pad = await plugGamepad(page);
  await pad.roll(['down']);
  await action().toBe('crouch');
  await pad.unplug();
  await expect(paused).toBeVisible();
  await (await plugGamepad(page, 2)).tap('button9');
  await action().toBe('idle');

  const before = (await dojoState(page))!;
  await page.keyboard.down('ArrowDown');
  await action().toBe('crouch');
  await press(page, 'Edit prompt');
  await page.locator('.cm-content').click();
  await action().toBe('idle');
  await page.keyboard.type('wad1rty');
  await expect(page.locator('.cm-content')).toContainText('wad1rty');
  const typedAt = (await dojoState(page))!.frame;
  await expect.poll(async () => (await dojoState(page))!.frame).toBeGreaterThan(typedAt + 30);
  expect((await dojoState(page))!.fighters[0]).toMatchObject({ x: before.fighters[0].x, y: 0, meter: 0 });

  await press(page, 'Stop');
  await page.getByRole('button', { name: /Rematch|Try again/ }).click();
  await goTo(page, 'Leaderboard');
  await goTo(page, 'Fight');
  await expect(paused).toBeVisible();
  await provider.close();
});

test('a model that has fought brings a suggested speed', async ({ launch }) => {
  const provider = await startFakeProvider({ profile: { firstTokenMs: 1000, tokensPerSecond: 1000 } });
  const { app, page } = await launch();
  await resize(app, 960, 640);
  await startFight(page, 'human:Ada', provider.spec(), { seconds: 3 });
  await page.getByRole('button', { name: 'All records' }).click();
  await expect(page.getByRole('dialog').getByRole('row', { name: /^Ada custom:model/ })).toBeVisible();
  await shot(page, 'play-records');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await press(page, 'New fight');
  await page.getByRole('button', { name: /Fair at 25%/ }).click();
  await expect(page.getByRole('slider', { name: 'Game speed' })).toHaveValue('0.25');
  await shot(page, 'play-lobby');
  await provider.close();
});

test('a key and a pad button are rebound, tested, and used after a restart', async ({ launch }) => {
  const first = await launch();
  const binding = (name: string) => first.page.getByRole('button', { name });
  await rigPage(first.page);
  await resize(first.app, 960, 640);
  await goTo(first.page, 'Settings');
  await first.page.getByRole('tab', { name: 'Controls' }).click();
  await binding('Fireball, Left keys: 1').click();
  await first.page.keyboard.press('Space');
  await binding('Jump, Left keys: W').click();
  await first.page.keyboard.press('Escape');
  const pad = await plugGamepad(first.page);
  await binding('Fireball, Gamepad: LB').click();
  await pad.tap('button0');
  await expect(binding('Light kick, Gamepad: LB')).toBeVisible();

  await first.page.getByRole('switch', { name: 'Input test' }).click();
  await first.page.keyboard.down('KeyW');
  await first.page.keyboard.down('Space');
  await pad.roll(['left']);
  await expect(first.page.locator('.play-held')).toHaveText(['W', '←', 'Space']);
  await expect(first.page.getByText('Scripted pad')).toBeVisible();
  await shot(first.page, 'play-controls');
  await expectAccessible(first.page);
  await first.quit();

  const second = await launch({ home: first.home });
  await rigPage(second.page);
  await startFight(second.page, 'human:Ada', 'bot:idle');
  await expectFireball(second.page, 0, () => second.page.keyboard.press('Space'));
});
