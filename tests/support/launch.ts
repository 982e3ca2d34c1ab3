import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { _electron } from '@playwright/test';
import type { Settings } from '../../src/shared/settings';
import { tempFolder, testEnv } from './environment';

export interface Launch {
  home?: string;
  env?: Record<string, string>;
  settings?: Partial<Settings>;
}

export const APP_ARGS = [resolve('.'), ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];

/** The built app in real Electron, for tests and benchmarks. */
export async function launchDesktop({ home = tempFolder(), env, settings }: Launch = {}) {
  mkdirSync(home, { recursive: true });
  if (settings) writeFileSync(join(home, 'settings.json'), JSON.stringify(settings));
  const app = await _electron.launch({
    executablePath: process.env.ELECTRON_EXEC_PATH,
    args: APP_ARGS,
    cwd: home,
    env: { ...(await testEnv(home)), ...env },
    timeout: 90_000,
  });
  const page = await app.firstWindow({ timeout: 90_000 });
  const pageErrors: string[] = [];
  page.on('pageerror', (error) => pageErrors.push(error.stack ?? error.message));
  await page.getByRole('main').waitFor({ timeout: 90_000 });

  /** Asks the main process as the page would, for setting a scene. */
  async function invoke(name: string, args?: unknown) {
    const answer = await page.evaluate((call) => window.ringside.invoke(...call), [name, args]);
    if (!answer.ok) throw new Error(answer.problem.message);
    return answer.value;
  }

  /** Answers "Quit" if asked. Does nothing once the app has gone. */
  async function quit() {
    await app
      .evaluate(({ dialog }) => {
        dialog.showMessageBox = async () => ({ response: 0, checkboxChecked: false });
      })
      .catch(() => {});
    await app.close();
  }

  return { app, page, home, pageErrors, invoke, quit };
}
