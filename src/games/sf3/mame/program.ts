import { execFile } from 'node:child_process';
import { rm, stat } from 'node:fs/promises';
import { delimiter, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { RingsideError, toProblem } from '../../../shared/errors';
import { whereToChoose } from '../choosing';
import { createRunFolder } from './folders';

export type Env = Readonly<Record<string, string | undefined>>;

export interface Program {
  path: string;
  /** Such as 0.251. */
  version: string;
}

const OLDEST = 251;
const VERSION_MS = 30_000;
const PASSED_ON = /^(PATH|SYSTEMROOT|WINDIR|TEMP|TMP|TMPDIR|LANG|LD_LIBRARY_PATH)$/i;
const CHOOSE = `choose it ${whereToChoose('RINGSIDE_MAME')}`;

/** None of the user's keys, and a home of its own, since some packages start MAME by a script that writes there. */
export function mameEnv(env: Env, folder: string): Env {
  const passed = Object.entries(env).filter(([name]) => PASSED_ON.test(name));
  return { ...Object.fromEntries(passed), HOME: folder, SDL_VIDEODRIVER: 'dummy', SDL_AUDIODRIVER: 'dummy' };
}

export function howToInstall(platform = process.platform): string {
  if (platform === 'win32') return 'Download MAME from mamedev.org and unpack it';
  if (platform === 'darwin') return 'Install MAME with `brew install mame`';
  return "Install your distribution's `mame` package, as with `sudo apt install mame`";
}

/** An app that was started from the desktop may have a short PATH, so the usual folders follow it. */
export function placesOfMame(env: Env, platform = process.platform): string[] {
  const onPath = (env.PATH ?? env.Path ?? '').split(delimiter).filter(Boolean);
  const under = (roots: (string | undefined)[], ...folders: string[]): string[] =>
    roots.flatMap((root) => (root ? folders.map((folder) => join(root, folder)) : []));
  if (platform === 'win32') {
    const roots = [`${env.SystemDrive ?? 'C:'}\\`, env.ProgramFiles, env.USERPROFILE];
    return under([...onPath, ...under(roots, 'mame', 'Downloads/mame', 'scoop/apps/mame/current')], 'mame.exe');
  }
  const usual =
    platform === 'darwin'
      ? ['/opt/homebrew/bin', '/usr/local/bin', '/opt/local/bin', '/Applications/mame']
      : ['/usr/games', '/usr/bin', '/usr/local/games', '/usr/local/bin'];
  return under([...onPath, ...usual, ...under([env.HOME], 'mame')], 'mame');
}

/** The chosen program, or else the first in `places` that is new enough. */
export async function findMame(chosen: string, places: readonly string[], home: string, env: Env): Promise<Program> {
  let firstFailure: unknown;
  for (const path of chosen ? [resolve(chosen)] : new Set(places.map((place) => resolve(place)))) {
    if (!(await stat(path).catch(() => null))?.isFile()) continue;
    try {
      return { path, version: await versionOf(path, home, env) };
    } catch (error) {
      firstFailure ??= error;
    }
  }
  if (firstFailure) throw firstFailure;
  if (chosen) throw new RingsideError(`There is no program at ${chosen}.`, `Find MAME's own program, and ${CHOOSE}.`);
  throw new RingsideError('MAME was not found.', `${howToInstall()}. If it is in an unusual place, ${CHOOSE}.`);
}

async function versionOf(path: string, home: string, env: Env): Promise<string> {
  const notMame = (why: string): RingsideError =>
    new RingsideError(`${path} does not run as MAME: ${why}`, `${howToInstall()}, then ${CHOOSE}.`);
  const cwd = await createRunFolder(home);
  const options = {
    cwd,
    env: mameEnv(env, cwd),
    timeout: VERSION_MS,
    killSignal: 'SIGKILL',
    windowsHide: true,
  } as const;
  const { stdout } = await promisify(execFile)(path, ['-noreadconfig', '-help'], options)
    .catch((error) =>
      Promise.reject(
        notMame(
          String(error.stderr || toProblem(error).message)
            .trim()
            .slice(0, 200),
        ),
      ),
    )
    .finally(() => rm(cwd, { recursive: true, force: true }));
  const [, major, minor] = stdout.match(/^MAME v(\d+)\.(\d+)/m) ?? [];
  if (!minor) throw notMame('it gives no version.');
  if (major === '0' && Number(minor) < OLDEST) {
    throw new RingsideError(
      `MAME 0.${minor} at ${path} is too old.`,
      `Get version 0.${OLDEST} or later from mamedev.org or your package manager, then ${CHOOSE}.`,
    );
  }
  return `${major}.${minor}`;
}
