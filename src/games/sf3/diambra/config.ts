import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import type { Context } from '../../../main/context';

export const ROM_NAME = 'sfiii3n.zip';

export interface Deadlines {
  /** For an engine that should already be running, Docker's ping and DIAMBRA's login server. */
  connectMs: number;
  /** From a container's start until its engine answers. */
  readyMs: number;
  bootMs: number;
  /** Long, because one step spans a knockout and the next round's introduction. */
  stepMs: number;
  /** For any other request to Docker, and for silence during a download. */
  dockerMs: number;
}

export const DEADLINES: Readonly<Deadlines> = {
  connectMs: 5000,
  readyMs: 90_000,
  bootMs: 90_000,
  stepMs: 30_000,
  dockerMs: 120_000,
};

export type Env = Context['env'];

/** What the settings and the variables say at one moment. */
export interface Sf3Config {
  /** When there are any, Ringside starts no container. */
  addresses: string[];
  image: string;
  romPath: string;
  romSha256: string;
  credentialsPath: string;
  apiUrl: string;
  /** For the proxy on the way to that address. */
  env: Env;
}

export function userFolder(env: Env): string {
  return (process.platform === 'win32' ? env.USERPROFILE : env.HOME) || homedir();
}

export function romFolder(env: Env): string {
  const roms = env.DIAMBRAROMSPATH || join(userFolder(env), '.diambra', 'roms');
  return basename(roms) === ROM_NAME ? dirname(roms) : roms;
}

/** Whether the user has named an engine or has a DIAMBRA login. */
export function isSetUp(context: Pick<Context, 'env' | 'settings'>): boolean {
  const { addresses, credentialsPath } = readConfig(context);
  return addresses.length > 0 || Boolean(context.env.RINGSIDE_DIAMBRA_CREDENTIALS) || existsSync(credentialsPath);
}

export function readConfig({ env, settings }: Pick<Context, 'env' | 'settings'>): Sf3Config {
  const { engineAddresses, romPath } = settings();
  const diambraFolder = join(userFolder(env), '.diambra');
  return {
    addresses: [...new Set((env.DIAMBRA_ENVS?.trim() || engineAddresses).match(/[^\s,]+/g))],
    image: env.RINGSIDE_ENGINE_IMAGE || 'docker.io/diambra/engine:v2.2',
    romPath: resolve(romPath || join(romFolder(env), ROM_NAME)),
    romSha256: env.RINGSIDE_ROM_SHA256 || '7239b5eb005488db22ace477501c574e9420c0ab70aeeb0795dfeb474284d416',
    credentialsPath: resolve(env.RINGSIDE_DIAMBRA_CREDENTIALS || join(diambraFolder, 'credentials')),
    env,
    apiUrl: (env.DIAMBRA_API_URL || 'https://api.diambra.ai/api/v1alpha1').replace(/\/$/, ''),
  };
}
