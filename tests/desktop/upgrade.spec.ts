import { _electron } from '@playwright/test';
import { expect, expectAccessible, goTo, shot, test } from '../support/desktop';
import { testEnv } from '../support/environment';
import { APP_ARGS } from '../support/launch';
import { connectTo, releaseFolder } from '../support/release-folder';

test("the window shows the upgrade of release 0.1's folder, and then what the folder held", async () => {
  const home = releaseFolder();
  const writer = connectTo(home);
  writer.exec('BEGIN IMMEDIATE');
  const app = await _electron.launch({
    executablePath: process.env.ELECTRON_EXEC_PATH,
    args: APP_ARGS,
    cwd: home,
    env: await testEnv(home),
  });
  try {
    const page = await app.firstWindow();
    await expect(page.locator(':target')).toHaveText('Converting the matches');
    await expect(page.getByRole('progressbar', { name: 'Upgrading your data' })).toBeVisible();
    await shot(page, 'upgrading');
    writer.close();

    await goTo(page, 'Leaderboard');
    await expect(page.getByRole('row', { name: /Hothead/ }).first()).toBeVisible();
    await expectAccessible(page);
    await shot(page, 'upgraded-leaderboard');
    expect(app.windows()).toHaveLength(1);
  } finally {
    await app.close();
  }
});
