// Usage: npm run test:live
// Fights with a real model: behind llama-server and in the app, on the command line and in the window.
import { run } from './run.mjs';

if (!process.env.SKIP_BUILD) run('npm', ['run', '-s', 'build']);
const built = { SKIP_BUILD: '1' };
run('vitest', ['run', '--project', 'live', '--reporter', 'verbose'], built);
run(process.execPath, ['scripts/with-desktop.mjs', 'playwright', 'test', '--project', 'live'], built);
