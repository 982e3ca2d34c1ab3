import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import type { Context } from '../../../../main/context';
import { describeError } from '../../../../shared/errors';

const NAME = /^ringside-engine-[\da-f-]{36}$/;
const REMOVAL_TIMEOUT_MS = 15_000;

interface Marker {
  machine: string;
  pid: number;
  dockerHost: string;
}

/**
 * A file for each container that Ringside may have, written before the container exists and removed after it is gone.
 * Only a container with a marker is ever removed, so other people's are safe.
 */
export class ContainerMarkers {
  private readonly folder: string;

  constructor(private readonly context: Pick<Context, 'home' | 'log'>) {
    this.folder = join(context.home, 'engines');
  }

  /** Gives the new container's name. */
  async add(dockerHost: string): Promise<string> {
    const name = `ringside-engine-${randomUUID()}`;
    const marker: Marker = { machine: hostname(), pid: process.pid, dockerHost };
    await mkdir(this.folder, { recursive: true });
    await writeFile(join(this.folder, name), JSON.stringify(marker));
    return name;
  }

  /** Never rejects: when Docker does not answer, the marker stays for the next launch. */
  async removeContainer(name: string, dockerHost: string): Promise<void> {
    try {
      const { dockerAt, isNotFound } = await import('./daemon');
      const container = dockerAt(dockerHost).getContainer(name);
      const abortSignal = AbortSignal.timeout(REMOVAL_TIMEOUT_MS);
      await container
        .remove({ force: true, abortSignal })
        // Docker refuses while it is itself removing a container that has exited.
        .catch((error) =>
          error.statusCode === 409 ? container.wait({ condition: 'removed', abortSignal }) : Promise.reject(error),
        )
        .catch((error) => isNotFound(error) || Promise.reject(error));
      await rm(join(this.folder, name), { force: true });
    } catch (error) {
      this.context.log(`Could not remove the container ${name}: ${describeError(error)}`);
    }
  }

  /** Removes what crashed runs left. Without such a marker it neither loads dockerode nor touches Docker. */
  async removeLeftovers(): Promise<void> {
    const names = await readdir(this.folder).catch(() => []);
    for (const name of names.filter((entry) => NAME.test(entry))) {
      const marker: Marker | null = await readFile(join(this.folder, name), 'utf8')
        .then(JSON.parse)
        .catch(() => null);
      if (marker?.machine === hostname() && !isRunning(marker.pid)) await this.removeContainer(name, marker.dockerHost);
    }
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}
