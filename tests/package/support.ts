import { execFile } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { writeNoiseModel } from '../support/noise-model';

export const INSTALL_MS = 1_200_000;

/** Runs a tool as a user would, without the test runner's NODE_ENV or its silence. Gives its standard output. */
export async function run(command: string, args: string[], cwd = '.', variables = {}) {
  const env = { ...process.env, NODE_ENV: undefined, npm_config_loglevel: undefined, ...variables };
  return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 1e8 })).stdout;
}

/** The GGUF that RINGSIDE_TEST_MODEL names, or else one with random weights, which needs no download. */
export async function modelIn(folder: string) {
  const path = join(folder, 'model.gguf');
  if (process.env.RINGSIDE_TEST_MODEL) copyFileSync(process.env.RINGSIDE_TEST_MODEL, path);
  else await writeNoiseModel(path);
  return path;
}
