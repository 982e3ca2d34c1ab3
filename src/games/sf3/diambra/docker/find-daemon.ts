import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { RingsideError } from '../../../../shared/errors';
import { type Env, userFolder } from '../config';

/** The daemon that the user chose, as the `docker` command finds it, or else the usual places in order. */
export async function daemonCandidates(env: Env, platform: NodeJS.Platform = process.platform): Promise<string[]> {
  const chosen = env.DOCKER_HOST || (await contextHost(env));
  if (chosen) return [chosen];
  if (platform === 'win32') return ['npipe:////./pipe/dockerDesktopLinuxEngine', 'npipe:////./pipe/docker_engine'];
  const sockets = [
    '/var/run/docker.sock',
    // Docker Desktop, on macOS and then on Linux.
    join(userFolder(env), '.docker/run/docker.sock'),
    join(userFolder(env), '.docker/desktop/docker.sock'),
    // Rootless.
    ...(env.XDG_RUNTIME_DIR ? [join(env.XDG_RUNTIME_DIR, 'docker.sock')] : []),
  ];
  return sockets.map((path) => `unix://${path}`);
}

async function contextHost(env: Env): Promise<string | undefined> {
  const folder = env.DOCKER_CONFIG || join(userFolder(env), '.docker');
  const name =
    env.DOCKER_CONTEXT || (await readJson<{ currentContext?: string }>(join(folder, 'config.json')))?.currentContext;
  if (!name || name === 'default') return undefined;
  const file = join(folder, 'contexts', 'meta', createHash('sha256').update(name).digest('hex'), 'meta.json');
  const host = (await readJson<{ Endpoints?: { docker?: { Host?: string } } }>(file))?.Endpoints?.docker?.Host;
  if (host) return host;
  throw new RingsideError(`The Docker context “${name}” does not exist.`, 'Choose another with `docker context use`.');
}

function readJson<Shape>(path: string): Promise<Shape | null> {
  return readFile(path, 'utf8')
    .then(JSON.parse)
    .catch(() => null);
}

/** An app that was opened by a double click has a short PATH, so Docker Desktop is looked for too. */
export function isDockerInstalled(env: Env): boolean {
  const commands = (env.PATH ?? env.Path ?? '')
    .split(delimiter)
    .flatMap((folder) => [join(folder, 'docker'), join(folder, 'docker.exe')]);
  const desktops = [
    '/Applications/Docker.app',
    '/opt/docker-desktop',
    join(env.ProgramFiles ?? 'C:\\Program Files', 'Docker'),
  ];
  return [...commands, ...desktops].some((path) => existsSync(path));
}

/** `codes` are the errors met in trying each host. */
export function explainNoDaemon(hosts: string[], codes: unknown[], installed: boolean): RingsideError {
  if (codes.includes('EACCES') || codes.includes('EPERM')) {
    return new RingsideError(
      'Docker is running, but you are not permitted to use it.',
      'Join its group, then log out and in again: `sudo usermod -aG docker $USER` on Linux, or docker-users on Windows.',
    );
  }
  if (codes.every((code) => code === 'ENOENT') && !installed) {
    return new RingsideError(
      'Docker is not installed.',
      'Install Docker Desktop, or Docker Engine on Linux, from docs.docker.com/get-docker.',
    );
  }
  return new RingsideError(
    `Docker is not running${hosts.length === 1 ? ` at ${hosts[0]}` : ''}.`,
    'Start Docker Desktop, or on Linux run `sudo systemctl start docker`.',
  );
}
