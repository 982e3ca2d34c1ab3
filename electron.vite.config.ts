import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { matchPage } from './scripts/match-page-plugin';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

const workers = readdirSync('src/main', { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.worker.ts'))
  .map((path) => [basename(path, '.ts'), join('src/main', path)]);

/** The installers take their third-party notices from these files. */
const license = { fileName: 'licenses.md' };

export default defineConfig({
  main: {
    plugins: [matchPage()],
    define: { RINGSIDE_VERSION: JSON.stringify(version) },
    build: {
      // The command line shares this build, and runs on Node 20.
      target: 'node20',
      license,
      rolldownOptions: {
        input: { desktop: 'src/main/desktop/main.ts', cli: 'src/main/cli/main.ts', ...Object.fromEntries(workers) },
        external: ['node-llama-cpp'],
        output: { format: 'es', chunkFileNames: 'chunks/[name]-[hash].js' },
      },
    },
  },
  preload: {
    // A sandboxed preload cannot be a module.
    build: { rolldownOptions: { output: { format: 'cjs', entryFileNames: 'index.cjs' } } },
  },
  renderer: {
    plugins: [react()],
    build: {
      minify: true,
      license,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 1000,
      rolldownOptions: { input: ['src/renderer/index.html', 'src/renderer/upgrade.html'] },
    },
  },
});
