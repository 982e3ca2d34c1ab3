import type { Page } from '@playwright/test';

/** Opens the picker with this label, and takes a fighter by its specification or its name on the roster. */
export async function pickFighter(page: Page, label: string, fighter: string) {
  await page.getByRole('button', { name: new RegExp(`^${label}(:|$)`) }).click();
  const search = page.getByRole('combobox', { name: 'Search fighters' });
  await search.fill(fighter);
  await page.getByRole('listbox', { name: 'Fighters' }).getByRole('option').first().waitFor();
  await search.press('Enter');
  await search.waitFor({ state: 'hidden' });
}
