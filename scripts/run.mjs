import { spawnSync } from 'node:child_process';

/** Runs a command in the foreground, and exits with its status if it fails. */
export function run(command, args, env = {}, cwd = '.') {
  const { status, error } = spawnSync(command, args, {
    cwd,
    stdio: 'inherit',
    env: { ...process.env, ...env },
    // npm and its installed commands are batch files on Windows.
    shell: process.platform === 'win32' && !command.endsWith('.exe'),
  });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}
