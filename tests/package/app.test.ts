import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { buildSet } from '../mame/stand-in/set';
import { startFakeProvider } from '../support/fake-provider';
import { quickMatch } from '../support/quick-match';
import { startFakeDocker } from '../support/sf3-setup';
import { startStandIn } from '../support/stand-in';
import { EXECUTABLE, installDeb, launchInstalled } from './installed-app';
import { INSTALL_MS, modelIn, run } from './support';

const FIGHT_MS = 300_000;

let uninstall: (() => Promise<unknown>) | undefined;
beforeAll(async () => {
  // The Electron that the other tests run on may be the fallback, which is packaged only when it is named.
  const electron = { ELECTRON_EXEC_PATH: process.env.RINGSIDE_TEST_ELECTRON };
  const built = await run('npm', ['run', '-s', 'package', '--', 'deb'], '.', electron);
  uninstall = await installDeb(/^\/.*\.deb$/m.exec(built)![0]);
}, INSTALL_MS);
afterAll(() => uninstall?.());

test('the desktop entry names the app and an installed icon', async () => {
  const entry = readFileSync('/usr/share/applications/ringside-desktop.desktop', 'utf8');
  expect(existsSync(/^Exec=(\S+)/m.exec(entry)![1])).toBe(true);
  const icon = /^Icon=(.+)/m.exec(entry)![1];
  expect(await run('dpkg', ['--listfiles', 'ringside'])).toMatch(
    new RegExp(`/hicolor/(256x256|512x512)/apps/${icon}.png`),
  );
});

test("llama.cpp's builds are for this processor and Vulkan alone", () => {
  const builds = readdirSync('/opt/Ringside/resources/app.asar.unpacked/node_modules/@node-llama-cpp');
  expect(builds.filter((name) => !name.endsWith('-vulkan'))).toEqual([`linux-${process.arch}`]);
});

test('the fuses refuse other code', async () => {
  const { getCurrentFuseWire, FuseV1Options: fuse } = await import('@electron/fuses');
  const wire = await getCurrentFuseWire(EXECUTABLE);
  const isOn = (name: number) => String.fromCharCode(wire[name]) === '1';
  const doors = [fuse.RunAsNode, fuse.EnableNodeOptionsEnvironmentVariable, fuse.EnableNodeCliInspectArguments];
  expect(doors.filter(isOn)).toEqual([]);
  expect(isOn(fuse.OnlyLoadAppFromAsar)).toBe(true);
});

describe('the installed app', { timeout: FIGHT_MS }, () => {
  let app: Awaited<ReturnType<typeof launchInstalled>>;
  beforeAll(async () => {
    const docker = await startFakeDocker();
    app = await launchInstalled(docker.env);
    return () => Promise.all([app.close(), docker.close()]);
  }, FIGHT_MS);

  async function invoke(name: string, args?: unknown) {
    const answer = await app.page.evaluate((call) => window.ringside.invoke(...call), [name, args]);
    if (!answer.ok) throw new Error(answer.problem.message);
    return answer.value;
  }

  async function fight(first, second, game = 'dojo') {
    const id = await invoke('fight.start', { ...quickMatch(first, second, { game, roundSeconds: 3 }), speed: 1 });
    const { match } = await vi.waitFor(() => invoke('matches.open', { id }), { timeout: FIGHT_MS, interval: 500 });
    expect(match.rated, match.reason).toBe(true);
    return match;
  }

  test("starts a fight at one click, and keeps its data in the user's home", async () => {
    await app.page.getByRole('button', { name: 'Start fight' }).click();
    const moves = app.page.getByRole('region', { name: /^Amber corner/ }).getByRole('listitem');
    await moves.nth(3).waitFor({ timeout: FIGHT_MS });
    await app.page.screenshot({ path: 'test-results/screens/installed.png' });
    expect(readdirSync(join(app.home, '.local/share/ringside'))).toContain('window');
  });

  test('plays a vision fight', async () => {
    const fake = await startFakeProvider();
    onTestFinished(fake.close);
    await fight(`${fake.spec()}:vision`, 'bot:random');
    expect(Buffer.from(fake.requests.at(-1)!.picture!, 'base64').length).toBeGreaterThan(2000);
  });

  test('reaches Docker, and plays Street Fighter on a stand-in engine', async () => {
    expect((await invoke('setup.checks')).checks).toContainEqual(expect.objectContaining({ id: 'docker', ok: true }));
    const engine = await startStandIn();
    onTestFinished(engine.stop);
    await invoke('system.updateSettings', { engineAddresses: engine.address });
    await fight('bot:master', 'bot:idle', 'sf3');
  });

  test('finds MAME, checks a ROM, and plays Street Fighter on it', async () => {
    const rom = join(app.home, 'third strike.zip');
    copyFileSync(buildSet(), rom);
    await invoke('system.updateSettings', { sf3Engine: 'mame' });
    await invoke('setup.importRom', { dropped: rom });
    const match = await fight({ spec: 'bot:rushdown', character: 'ryu' }, 'bot:idle', 'sf3');
    expect(match).toMatchObject({
      engine: 'mame',
      characters: ['ryu', 'ken'],
      recording: { video: expect.any(String) },
    });
  });

  test('runs the in-app model', async () => {
    const model = { spec: `local:${await modelIn(app.home)}`, sampling: { grammar: true } };
    const { decisions } = await fight(model, 'bot:idle');
    expect(decisions[0].moves).not.toEqual([]);
  });
});
