// Usage: npm run test:docker   (on Linux, as root, with dockerd and iproute2 installed)
// Runs tests/docker beside a private, empty Docker daemon. Both live in a network namespace of their own, so the tests
// can touch neither the machine's containers nor any registry.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Docker from 'dockerode';
import { ensureElectron } from './electron-runtime.mjs';
import { run } from './run.mjs';

const SUITES = [
  ['vitest', 'run', '--project', 'docker', '--reporter', 'verbose'],
  [process.execPath, 'scripts/with-desktop.mjs', 'playwright', 'test', '--project', 'docker'],
];
const DAEMON_START_MS = 60_000;

if (process.argv[2] === '--inside') await testBesideDaemon();
else enterNamespace();

function enterNamespace() {
  if (process.platform !== 'linux' || process.getuid() !== 0 || spawnSync('dockerd', ['--version']).error) {
    console.error('These tests start a Docker daemon of their own, which takes Linux, root and dockerd.');
    process.exit(1);
  }
  if (!process.env.SKIP_BUILD) run('npm', ['run', '-s', 'build']);
  // The machine's display is out of reach in there.
  const env = { SKIP_BUILD: '1', ELECTRON_EXEC_PATH: ensureElectron(), DISPLAY: '', WAYLAND_DISPLAY: '' };
  run('unshare', ['--net', process.execPath, process.argv[1], '--inside'], env);
}

async function testBesideDaemon() {
  run('ip', ['link', 'set', 'lo', 'up']);
  const folder = mkdtempSync(join(tmpdir(), 'ringside-dockerd-'));
  const at = (name) => join(folder, name);
  const config = {
    'data-root': at('data'),
    'exec-root': at('exec'),
    pidfile: at('pid'),
    hosts: [`unix://${at('sock')}`],
  };
  writeFileSync(at('daemon.json'), JSON.stringify(config));
  const log = openSync(at('log'), 'w');
  const daemon = spawn('dockerd', ['--config-file', at('daemon.json')], { stdio: ['ignore', log, log] });
  const exited = once(daemon, 'exit');
  // Ctrl-C reaches the tests and the daemon, and this process stays to clear up.
  process.on('SIGINT', () => {});
  try {
    if (!(await answers(at('sock'), daemon))) throw new Error(`dockerd did not start:\n${readFileSync(at('log'))}`);
    const env = { ...process.env, RINGSIDE_TEST_DOCKER: at('sock') };
    const passes = ([command, ...args]) => spawnSync(command, args, { stdio: 'inherit', env }).status === 0;
    if (!SUITES.every(passes)) process.exitCode = 1;
  } finally {
    daemon.kill();
    await exited;
    spawnSync('umount', [at('exec/netns/default')]);
    rmSync(folder, { recursive: true, force: true });
  }
}

async function answers(socketPath, daemon) {
  const docker = new Docker({ socketPath, host: undefined });
  for (const deadline = Date.now() + DAEMON_START_MS; Date.now() < deadline && daemon.exitCode === null; ) {
    if (await docker.ping().catch(() => false)) return true;
    await sleep(200);
  }
  return false;
}
