import { mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';

/** All that MAME reads and writes. It holds game code, so nothing in it may enter an export or diagnostics. */
export function mameFolder(home: string, ...parts: string[]): string {
  return join(home, 'mame', ...parts);
}

/** A folder for one MAME. Those that a killed Ringside left behind are removed. */
export async function createRunFolder(home: string): Promise<string> {
  const runs = mameFolder(home, 'runs');
  await mkdir(runs, { recursive: true });
  for (const name of await readdir(runs))
    if (!isRunning(Number.parseInt(name, 10))) await rm(join(runs, name), { recursive: true, force: true });
  return mkdtemp(join(runs, `${process.pid}-`));
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
