import { defineConfig } from '@playwright/test';

export default defineConfig({
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  testMatch: '**/*.spec.ts',
  projects: ['desktop', 'docker', 'mame', 'live'].map((name) => ({ name, testDir: `tests/${name}` })),
});
