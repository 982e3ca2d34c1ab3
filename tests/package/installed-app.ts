import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { testEnv } from '../support/environment';
import { printed } from '../support/printed';
import { run } from './support';

export const EXECUTABLE = '/usr/bin/ringside-desktop';
const NOBODY = 65534;
const isRoot = process.getuid?.() === 0;

const dpkg = (...args: string[]) => (isRoot ? run('dpkg', args) : run('sudo', ['-n', 'dpkg', ...args]));

/** Gives the way to uninstall it. */
export async function installDeb(path: string) {
  if (spawnSync('dpkg', ['--status', 'ringside']).status === 0) {
    throw new Error('Ringside is installed here, and this test would remove it. Run `sudo dpkg --purge ringside`.');
  }
  const uninstall = () => dpkg('--purge', 'ringside');
  await dpkg('--install', path).catch(async (error) => {
    await uninstall();
    throw error;
  });
  return uninstall;
}

/** Starts the installed app, sandboxed and never as root. Its fuses leave only the page's own debugging port. */
export async function launchInstalled(variables: Record<string, string>) {
  const home = mkdtempSync(join(tmpdir(), 'ringside-user-'));
  const { RINGSIDE_HOME, XDG_RUNTIME_DIR, ...env } = await testEnv(home);
  if (env.XAUTHORITY) {
    copyFileSync(env.XAUTHORITY, join(home, '.Xauthority'));
    env.XAUTHORITY = join(home, '.Xauthority');
  }
  if (isRoot) for (const path of [home, env.XAUTHORITY ?? home]) chownSync(path, NOBODY, NOBODY);

  const child = spawn(EXECUTABLE, ['--remote-debugging-port=0'], {
    cwd: home,
    env: { ...env, ...variables, HOME: home },
    stdio: ['ignore', 'ignore', 'pipe'],
    ...(isRoot && { uid: NOBODY, gid: NOBODY }),
  });
  const exited = once(child, 'exit');
  const address = await printed(child, /DevTools listening on (\S+)/);
  const [context] = (await chromium.connectOverCDP(address)).contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  await page.getByRole('main').waitFor({ timeout: 90_000 });

  async function close() {
    child.kill();
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  return { page, home, close };
}
