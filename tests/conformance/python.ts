import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { tempFolder } from '../support/environment';

/** A Python of its own, with these packages. */
export function pythonWith(...packages: string[]) {
  const folder = tempFolder();
  const python = join(folder, process.platform === 'win32' ? 'Scripts' : 'bin', 'python');
  execFileSync(process.env.PYTHON ?? 'python3', ['-m', 'venv', folder]);
  execFileSync(python, ['-m', 'pip', 'install', '-q', '--disable-pip-version-check', '--no-compile', ...packages]);
  return python;
}
