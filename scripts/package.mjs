// Usage: npm run package [-- TARGET...]
// Builds installers for this system in release/. On Linux, AppImage is built only when named: it downloads a tool.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { build, Platform } from 'electron-builder';
import { declaredElectron } from './electron-runtime.mjs';
import { stageApp } from './package/stage.mjs';
import { run } from './run.mjs';

const config = JSON.parse(readFileSync('build/electron-builder.json', 'utf8'));
const named = process.argv.slice(2);
const runtime = electronRuntime();

if (!process.env.SKIP_BUILD) run('npm', ['run', '-s', 'build']);
stageApp(config.directories.app);

const linux = process.platform === 'linux';
if (linux) process.env.CUSTOM_FPM_PATH = resolve('scripts/package/make-deb.mjs');
const artifacts = await build({
  targets: Platform.current().createTarget(named.length === 0 && linux ? 'deb' : named),
  config: { ...config, ...runtime },
  publish: 'never',
});
console.log(artifacts.join('\n'));

/** The Electron that ELECTRON_EXEC_PATH names, or else the declared one, which electron-builder fetches itself. */
function electronRuntime() {
  const executable = process.env.ELECTRON_EXEC_PATH;
  if (executable && !resolve(executable).startsWith(resolve('node_modules', 'electron'))) {
    // On macOS the executable is in Electron.app/Contents/MacOS.
    const electronDist = resolve(dirname(executable), process.platform === 'darwin' ? '../../..' : '.');
    const versionFile = join(electronDist, 'version');
    if (!existsSync(versionFile)) fail(`ELECTRON_EXEC_PATH names no unpacked Electron: ${versionFile} is missing.`);
    const electronVersion = readFileSync(versionFile, 'utf8').trim();
    console.error(`Packaging Electron ${electronVersion} from ${electronDist}, as ELECTRON_EXEC_PATH asks.`);
    return { electronDist, electronVersion };
  }
  const { version } = JSON.parse(readFileSync('node_modules/electron/package.json', 'utf8'));
  if (!declaredElectron()) {
    fail(
      `Electron ${version} could not be downloaded, so nothing was packaged. Check your connection or proxy and try\n` +
        'again, or set ELECTRON_EXEC_PATH to the executable of the Electron that you mean to ship.',
    );
  }
  return { electronVersion: version };
}

function fail(message) {
  console.error(message);
  process.exit(1);
}
