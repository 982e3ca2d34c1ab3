import { createInterface } from 'node:readline';
import Docker from 'dockerode';
import { RingsideError, toProblem } from '../../../../shared/errors';
import type { PullProgress } from '../../../../shared/setup';
import type { Deadlines, Env } from '../config';
import { daemonCandidates, explainNoDaemon, isDockerInstalled } from './find-daemon';

export interface Daemon {
  host: string;
  docker: Docker;
  version: string;
  rootless: boolean;
}

const LOOPBACK_TCP = /^(?:tcp:\/\/)?(localhost|127(?:\.\d+){3}):(\d+)\/?$/;

export function dockerAt(host: string): Docker {
  const socketPath = /^(?:unix|npipe):\/\/(.+)/.exec(host)?.[1];
  // dockerode fills whatever is left out from this process's DOCKER_HOST.
  if (socketPath) return new Docker({ socketPath, host: undefined, protocol: 'http' });
  const [, hostname, port] = LOOPBACK_TCP.exec(host) ?? [];
  if (hostname) return new Docker({ host: hostname, port });
  throw new RingsideError(
    `Docker is set to ${host}, which is not on this computer, so it cannot see the ROM or the login here.`,
    'Start the engine on that machine and name it in DIAMBRA_ENVS or on the Street Fighter screen, or choose a local Docker.',
  );
}

export async function findDaemon(env: Env, deadlines: Deadlines): Promise<Daemon> {
  const hosts = await daemonCandidates(env);
  const codes: unknown[] = [];
  for (const host of hosts) {
    const docker = dockerAt(host);
    const info = await askInfo(docker, deadlines.connectMs).catch((error) => void codes.push(error.code));
    if (!info) continue;
    if (info.OSType === 'windows') {
      throw new RingsideError(
        'Docker is set to run Windows containers.',
        "Choose “Switch to Linux containers” in Docker Desktop's menu.",
      );
    }
    return {
      host,
      docker,
      version: info.ServerVersion,
      rootless: info.SecurityOptions?.includes('name=rootless') ?? false,
    };
  }
  throw explainNoDaemon(hosts, codes, isDockerInstalled(env));
}

interface DaemonInfo {
  ServerVersion: string;
  OSType: string;
  SecurityOptions?: string[];
}

function askInfo(docker: Docker, timeoutMs: number): Promise<DaemonInfo> {
  // dockerode takes a signal here, though its types do not say so.
  const info: (options: object) => Promise<DaemonInfo> = docker.info.bind(docker);
  return info({ abortSignal: AbortSignal.timeout(timeoutMs) });
}

export function isNotFound(error: unknown): boolean {
  return error instanceof Error && 'statusCode' in error && error.statusCode === 404;
}

export async function hasImage({ docker }: Daemon, image: string): Promise<boolean> {
  try {
    await docker.getImage(image).inspect();
    return true;
  } catch (error) {
    if (isNotFound(error)) return false;
    throw error;
  }
}

interface PullEvent {
  id?: string;
  status?: string;
  error?: string;
  progressDetail?: { current?: number; total?: number };
}

export interface PullRequest {
  image: string;
  signal: AbortSignal;
  onProgress(progress: PullProgress): void;
}

export async function pullImage(
  { docker }: Daemon,
  { image, signal, onProgress }: PullRequest,
  deadlines: Deadlines,
): Promise<void> {
  const stalled = new AbortController();
  const silence = setTimeout(() => stalled.abort(), deadlines.dockerMs);
  const abortSignal = AbortSignal.any([signal, stalled.signal]);
  const layers = new Map<string, PullProgress>();
  try {
    const input = await docker.pull(image, { abortSignal });
    for await (const line of createInterface({ input })) {
      silence.refresh();
      const event: PullEvent = JSON.parse(line || '{}');
      if (event.error) throw new Error(event.error);
      if (noteLayer(layers, event)) onProgress(sumOf([...layers.values()]));
    }
  } catch (error) {
    signal.throwIfAborted();
    const cause = stalled.signal.aborted ? 'the download stalled' : toProblem(error).message.trim();
    throw new RingsideError(
      `Docker could not download ${image}: ${cause}.`,
      'Check that this computer is online and has free disk space, then try again. Finished parts are kept.',
    );
  } finally {
    clearTimeout(silence);
  }
}

function noteLayer(layers: Map<string, PullProgress>, { id = '', status, progressDetail }: PullEvent): boolean {
  const total = progressDetail?.total ?? layers.get(id)?.totalBytes;
  if (!total || !['Downloading', 'Download complete', 'Extracting'].includes(status ?? '')) return false;
  layers.set(id, { doneBytes: status === 'Downloading' ? (progressDetail?.current ?? 0) : total, totalBytes: total });
  return true;
}

function sumOf(layers: PullProgress[]): PullProgress {
  return {
    doneBytes: layers.reduce((sum, layer) => sum + layer.doneBytes, 0),
    totalBytes: layers.reduce((sum, layer) => sum + layer.totalBytes, 0),
  };
}
