// Usage: npm run package [-- TARGET...]
// Builds installers for this system in release/. On Linux, AppImage is built only when named: it downloads a tool.
import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { build, Platform } from 'electron-builder';
import { ensureElectron } from './electron-runtime.mjs';
import { stageApp } from './package/stage.mjs';
import { run } from './run.mjs';

const config = JSON.parse(readFileSync('build/electron-builder.json', 'utf8'));
const named = process.argv.slice(2);

if (!process.env.SKIP_BUILD) run('npm', ['run', '-s', 'build']);
stageApp(config.directories.app);

const linux = process.platform === 'linux';
if (linux) process.env.CUSTOM_FPM_PATH = resolve('scripts/package/make-deb.mjs');
const artifacts = await build({
  targets: Platform.current().createTarget(named.length === 0 && linux ? 'deb' : named),
  config: { ...config, ...electronRuntime() },
  publish: 'never',
});
console.log(artifacts.join('\n'));

/** electron-builder fetches the official Electron itself, unless we already run on another. */
function electronRuntime() {
  const executable = ensureElectron();
  if (executable.startsWith(resolve('node_modules'))) {
    return { electronVersion: JSON.parse(readFileSync('node_modules/electron/package.json', 'utf8')).version };
  }
  const electronDist = dirname(executable);
  return { electronDist, electronVersion: readFileSync(join(electronDist, 'version'), 'utf8').trim() };
}
