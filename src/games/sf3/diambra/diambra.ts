import type { Context } from '../../../main/context';
import type { Engine } from '../../../main/match/game';
import { EnginePool, type Slot } from '../pool';
import { DIAMBRA } from '../sf3';
import type { VideoLibrary } from '../video/library';
import { DEADLINES, type Deadlines, readConfig } from './config';
import type { PullRequest } from './docker/daemon';
import { ContainerMarkers } from './docker/markers';
import type { Engine as RunningEngine } from './engine/engine';
import { signIn } from './login';
import { importRom } from './rom';
import { Sf3Game } from './sf3-game';

export interface Diambra extends Engine {
  pullImage(request: Omit<PullRequest, 'image'>): Promise<void>;
  /** Checks a ROM and copies it into the data folder. Gives the copy's path. */
  importRom(path: string): Promise<string>;
  signIn(username: string, password: string): Promise<void>;
}

/** Street Fighter III in the DIAMBRA engine. dockerode and gRPC are loaded at their first use. */
export function createDiambra(
  context: Pick<Context, 'home' | 'env' | 'settings' | 'log'>,
  videos: VideoLibrary,
  deadlines: Deadlines = DEADLINES,
): Diambra {
  const { env, home } = context;
  const markers = new ContainerMarkers(context);
  const pool = new EnginePool(slots);
  const removingLeftovers = markers.removeLeftovers();

  function slots(): Slot<RunningEngine>[] {
    const config = readConfig(context);
    if (config.addresses.length > 0) {
      return config.addresses.map((address) => ({
        key: address,
        independent: true,
        launch: async ({ signal }) => (await import('./engine/remote')).connectEngine(address, deadlines, signal),
      }));
    }
    return Array.from({ length: context.settings().maxEngines }, (_, index) => ({
      key: `container ${index}`,
      independent: false,
      launch: async (request) =>
        (await import('./docker/container')).launchEngine({ env, config, deadlines, markers }, request),
    }));
  }

  return {
    id: DIAMBRA.id,
    rulesVersion: DIAMBRA.rulesVersion,
    capacity: () => slots().length,
    async open(request) {
      return new Sf3Game(await pool.lease(request), request, videos.record(request.matchId));
    },
    checks: async () => (await import('./checks')).sf3Checks(env, readConfig(context), deadlines),
    async pullImage(request) {
      const { findDaemon, pullImage } = await import('./docker/daemon');
      await pullImage(await findDaemon(env, deadlines), { ...request, image: readConfig(context).image }, deadlines);
    },
    importRom: (path) => importRom(path, home, readConfig(context)),
    signIn: (username, password) => signIn(readConfig(context), username, password),
    async close() {
      await Promise.all([pool.close(), removingLeftovers]);
    },
  };
}
