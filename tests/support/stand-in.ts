// A stand-in for the DIAMBRA engine: the dojo behind the engine's gRPC contract.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { build } from 'vite';

/** Bundles the stand-in, with its libraries, into one script in the folder. */
export async function bundleStandIn(entry: 'process' | 'container', outDir: string) {
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: {
      ssr: `tests/support/stand-in/${entry}.ts`,
      outDir,
      emptyOutDir: false,
      target: 'node20',
      rolldownOptions: { output: { entryFileNames: 'stand-in.mjs' } },
    },
  });
  return join(outDir, 'stand-in.mjs');
}

/** Starts the stand-in as a process of its own. An app that is given `env` plays Street Fighter through it. */
export async function startStandIn() {
  const folder = await mkdtemp(join(tmpdir(), 'ringside-stand-in-'));
  const child = spawn(process.execPath, [await bundleStandIn('process', folder)], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const { value: address } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  await rm(folder, { recursive: true });
  if (!address) throw new Error('The stand-in engine did not start.');
  return {
    address: address as string,
    env: { DIAMBRA_ENVS: address as string },
    async stop() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}
