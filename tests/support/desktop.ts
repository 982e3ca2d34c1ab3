import { mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { test as base, type ElectronApplication, expect, type Page } from '@playwright/test';
import { type Launch, launchDesktop } from './launch';

export { expect };

/** `launch` starts the built app. Every app is quit afterwards, and an uncaught error in its page fails the test. */
export const test = base.extend<{ launch: (options?: Launch) => ReturnType<typeof launchDesktop> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
  launch: async ({}, use) => {
    const launched = [];
    await use(async (options) => {
      launched.push(await launchDesktop(options));
      return launched.at(-1);
    });
    for (const desktop of launched) await desktop.quit();
    expect(launched.flatMap(({ pageErrors }) => pageErrors)).toEqual([]);
  },
});

export async function goTo(page: Page, screen: string) {
  await page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name: screen, exact: true }).click();
}

export async function expectAccessible(page: Page) {
  await page.evaluate(createRequire(import.meta.url)('axe-core').source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`))).toEqual([]);
}

/** Saves a picture for a person to look at, in test-results/screens. */
export async function shot(page: Page, name: string) {
  mkdirSync('test-results/screens', { recursive: true });
  await page.screenshot({ path: resolve('test-results/screens', `${name}.png`) });
}

export async function resize(app: ElectronApplication, width: number, height: number) {
  await app.evaluate(({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setSize(...size), [width, height]);
}

/** Makes the native open and save dialogs choose this path. */
export async function chooseFile(app: ElectronApplication, path: string) {
  await app.evaluate(({ dialog }, chosen) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] });
    dialog.showSaveDialog = async () => ({ canceled: false, filePath: chosen });
  }, path);
}
