import type { Context } from '../../main/context';
import type { GameProvider } from '../../main/match/game';
import type { Check } from '../../shared/setup';
import { DEADLINES, type Deadlines, readConfig } from './diambra/config';
import type { PullRequest } from './diambra/docker/daemon';
import { ContainerMarkers } from './diambra/docker/markers';
import { EnginePool, type Slot } from './diambra/engine/pool';
import { signIn } from './diambra/login';
import { importRom } from './diambra/rom';
import { Sf3Game } from './diambra/sf3-game';
import { VideoLibrary } from './video/library';

export interface Sf3 extends GameProvider {
  checks(): Promise<Check[]>;
  pullImage(request: Omit<PullRequest, 'image'>): Promise<void>;
  /** Checks a ROM and copies it into the data folder. Gives the copy's path. */
  importRom(path: string): Promise<string>;
  signIn(username: string, password: string): Promise<void>;
  close(): Promise<void>;
}

/** Street Fighter III in the DIAMBRA engine. dockerode and gRPC are loaded at their first use. */
export function createSf3(
  context: Pick<Context, 'home' | 'env' | 'settings' | 'log'>,
  deadlines: Deadlines = DEADLINES,
): Sf3 {
  const { env, home } = context;
  const markers = new ContainerMarkers(context);
  const videos = new VideoLibrary(context);
  const pool = new EnginePool(slots);
  const removingLeftovers = markers.removeLeftovers();

  function slots(): Slot[] {
    const config = readConfig(context);
    if (config.addresses.length > 0) {
      return config.addresses.map((address) => ({
        key: address,
        independent: true,
        launch: async ({ signal }) =>
          (await import('./diambra/engine/remote')).connectEngine(address, deadlines, signal),
      }));
    }
    return Array.from({ length: context.settings().maxEngines }, (_, index) => ({
      key: `container ${index}`,
      independent: false,
      launch: async (request) =>
        (await import('./diambra/docker/container')).launchEngine({ env, config, deadlines, markers }, request),
    }));
  }

  return {
    rulesVersion: 'sfiii3n-ken',
    capacity: () => slots().length,
    open: async (request) => new Sf3Game(await pool.lease(request), request, videos.record(request.matchId)),
    checks: async () => (await import('./diambra/checks')).sf3Checks(env, readConfig(context), deadlines),
    async pullImage(request) {
      const { findDaemon, pullImage } = await import('./diambra/docker/daemon');
      await pullImage(await findDaemon(env, deadlines), { ...request, image: readConfig(context).image }, deadlines);
    },
    importRom: (path) => importRom(path, home, readConfig(context)),
    signIn: (username, password) => signIn(readConfig(context), username, password),
    async close() {
      await Promise.all([pool.close(), removingLeftovers]);
    },
  };
}
