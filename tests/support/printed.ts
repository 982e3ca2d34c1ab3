import type { ChildProcess } from 'node:child_process';

/** The pattern's first group, once the process has written it to standard error. */
export function printed(child: ChildProcess, pattern: RegExp) {
  let log = '';
  return new Promise<string>((resolve, reject) => {
    child.stderr!.on('data', (text) => {
      log += text;
      const found = pattern.exec(log)?.[1];
      if (found) resolve(found);
    });
    child.on('error', reject).on('exit', () => reject(new Error(`${child.spawnfile} stopped:\n${log}`)));
  });
}
