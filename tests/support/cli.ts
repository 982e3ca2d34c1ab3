import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { tempFolder, testEnv } from './environment';

export const CLI = resolve('out/main/cli.js');

interface Options {
  home?: string;
  env?: Record<string, string>;
  /** By default the data folder, so that no `.env` of the checkout is read. */
  cwd?: string;
  /** Another build of the command. */
  program?: string;
}

/** Starts the built command. `done` gives its status and output, and `json` parses standard output. */
export async function startRingside(
  args: string[],
  { home = tempFolder(), env, cwd = home, program = CLI }: Options = {},
) {
  const child = spawn(process.execPath, [program, ...args], { cwd, env: { ...(await testEnv(home)), ...env } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const done = once(child, 'close').then(([status]) => ({
    ...output,
    status,
    home,
    json: () => JSON.parse(output.stdout),
  }));
  return { child, output, done };
}

export async function ringside(args: string[], options: Options = {}) {
  return (await startRingside(args, options)).done;
}
