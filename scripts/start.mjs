import { ensureElectron, hasDisplay } from './electron-runtime.mjs';
import { run } from './run.mjs';

if (!hasDisplay()) {
  console.error('There is no display to open a window on. `npm run fight` plays a match in the terminal.');
  process.exit(1);
}

const mode = process.argv.includes('--watch') ? ['dev', '--watch'] : ['preview', '--logLevel', 'warn'];
// Chromium refuses to start its sandbox as root.
const sandbox = process.getuid?.() === 0 ? ['--noSandbox'] : [];
run('electron-vite', [...mode, ...sandbox], { ELECTRON_EXEC_PATH: ensureElectron() });
