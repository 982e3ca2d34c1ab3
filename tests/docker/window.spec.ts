import { expect, goTo, shot, test } from '../support/desktop';
import { tempFolder } from '../support/environment';
import { type FakeProvider, startFakeProvider } from '../support/fake-provider';
import { pickFighter } from '../support/picker';
import { ACCOUNT, equip, startLoginServer } from '../support/sf3-setup';
import { containerIds, docker, startRegistry } from './rig';

const PATIENT = { timeout: 90_000 };
let fake: FakeProvider;
let registry: Awaited<ReturnType<typeof startRegistry>>;
let login: Awaited<ReturnType<typeof startLoginServer>>;

test.beforeAll(async () => {
  const reply = ({ model }) => (model === 'zoner' ? '- Fireball\n' : '- Low Punch\n');
  [fake, registry, login] = await Promise.all([
    startFakeProvider({ profile: 'fast', reply }),
    startRegistry(),
    startLoginServer(),
  ]);
});
test.afterAll(() => Promise.all([fake, registry, login].map((server) => server.close())));

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function atTheLobby(launch, token = ACCOUNT.token) {
  const desktop = await launch({
    home: equip(tempFolder(), token),
    env: { ...registry.env, DIAMBRA_API_URL: login.url },
  });
  const { page } = desktop;
  await pickFighter(page, 'Amber corner', fake.spec('zoner'));
  await pickFighter(page, 'Blue corner', fake.spec('poker'));
  for (const name of [/Street Fighter/, 'Paused', 'One']) await page.getByRole('radio', { name }).click();
  await page.getByLabel('Seconds').fill('8');
  return desktop;
}

/** Whether the canvas shows the stand-in's red fighter. */
function showsAFighter(page) {
  return page.locator('.ring canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, canvas.height * 0.7, canvas.width, 1);
    return data.some((red, index) => red === 232 && data[index + 1] === 24 && data[index + 2] === 16);
  });
}

test('two models fight through a container, which is replaced when killed and removed on quitting', async ({
  launch,
}) => {
  const { page, quit } = await atTheLobby(launch);
  await goTo(page, 'Street Fighter');
  await press(page, 'Download the engine');
  await page.getByRole('button', { name: 'Play Street Fighter' }).click(PATIENT);
  await press(page, 'Start fight');
  await expect.poll(() => showsAFighter(page), PATIENT).toBe(true);
  await expect(
    page
      .getByRole('region', { name: /^Amber corner/ })
      .getByLabel('Played')
      .first(),
  ).toBeVisible();
  await shot(page, 'sf3-fight');

  await press(page, 'Pause');
  await docker.getContainer((await containerIds())[0]!).kill();
  await press(page, 'Resume');
  const result = page.getByRole('region', { name: 'Result' });
  await expect(result).toContainText('The engine exited');
  await shot(page, 'sf3-killed');

  await press(page, 'Rematch');
  await expect(result).toContainText(`${fake.spec('zoner')} wins 1–0`, PATIENT);
  expect(await containerIds()).toHaveLength(1);
  await quit();
  expect(await containerIds()).toEqual([]);
});

test('an engine stuck at its login prompt is named, and removed', async ({ launch }) => {
  const { page } = await atTheLobby(launch, 'expired');
  await expect(page.getByRole('alert')).toContainText('DIAMBRA login');
  await press(page, 'Start fight');
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('waiting at its login prompt', PATIENT);
  await shot(page, 'sf3-login');
  expect(await containerIds()).toEqual([]);
});
