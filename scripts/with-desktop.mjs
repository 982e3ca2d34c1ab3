// Usage: node scripts/with-desktop.mjs COMMAND [ARG...]
// Runs a command with a fresh build, an Electron runtime and a display.
import { ensureElectron, hasDisplay } from './electron-runtime.mjs';
import { run } from './run.mjs';

if (!process.env.SKIP_BUILD) run('npm', ['run', '-s', 'build']);
const env = { ELECTRON_EXEC_PATH: ensureElectron(), AWS_EC2_METADATA_DISABLED: 'true', SKIP_BUILD: '1' };
const virtualDisplay = hasDisplay() ? [] : ['xvfb-run', '-a', '-s', '-screen 0 1920x1200x24'];
const [command, ...args] = [...virtualDisplay, ...process.argv.slice(2)];
run(command, args, env);
