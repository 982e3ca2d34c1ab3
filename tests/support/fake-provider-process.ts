import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { addressesOf, type FakeOptions, type Fault, type Script } from './fake-provider';

interface Options extends Pick<FakeOptions, 'slots' | 'perMinute'> {
  /** What every reply does besides its text. */
  script?: Script;
  /** Without it, each model has the profile that its id names. */
  profile?: Script['profile'];
  /** Given in turn. */
  replies?: string[];
  /** One request in `faultEvery` (10) gets the next of these. */
  faults?: Fault[];
  faultEvery?: number;
}

/** The fake provider in a process of its own, so that a benchmark's CPU time and memory are the product's alone. */
export async function spawnFakeProvider(options: Options = {}) {
  const args = ['scripts/run-ts.mjs', 'tests/support/fake-provider/serve.ts', JSON.stringify(options)];
  const child = spawn(process.execPath, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const url = (await lines.next()).value;
  if (!url) throw new Error('The fake provider did not start.');
  return {
    ...addressesOf(url),
    async stats(): Promise<{ served: number; connections: number; cpuMs: number; bill: Record<string, number> }> {
      child.stdin.write('\n');
      return JSON.parse((await lines.next()).value);
    },
    async close() {
      child.stdin.end();
      await once(child, 'exit');
    },
  };
}
