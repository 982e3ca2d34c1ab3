import { createHash } from 'node:crypto';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { RingsideError } from '../../shared/errors';
import type { ModelSpec } from '../../shared/fighter';
import type { Context } from '../context';
import type { ModelLane } from '../match/model';
import { ServerLock } from '../store/server-lock';
import { baseUrlOf, isNearby } from './endpoint';
import { providerOf } from './providers';

/** A hosted provider's real limit shows as throttling, which tournaments back away from. */
const PLENTY_OF_SLOTS = 512;
/** A second match would take processor time from the first, and latency counts. */
const IN_APP_SLOTS = 2;
const THIS_MACHINE = /^(?:localhost|127(?:\.\d+){3}|\[::1\])/;

/** Gives the same lane for every fighter of one provider or server, however its address is spelled. */
export function createLanes({ env, home }: Pick<Context, 'env' | 'home'>): (spec: ModelSpec) => ModelLane {
  const lanes = new Map<string, ModelLane>();

  function describe({ provider: providerId, baseUrl }: ModelSpec): ModelLane {
    if (providerId === 'local') return ownServer({ id: home, name: 'the in-app model', slots: IN_APP_SLOTS });
    const provider = providerOf(providerId);
    const asked = Math.floor(Number(env[`${providerId.toUpperCase()}_NUM_PARALLEL`]));
    const slots = asked >= 1 ? asked : (provider.slots ?? PLENTY_OF_SLOTS);
    if (!provider.selfHosted && !baseUrl) return { id: providerId, name: provider.name, slots };
    const { host } = new URL(baseUrlOf(env, provider, baseUrl));
    const name = baseUrl ? host : provider.name;
    const lane = { id: host.replace(THIS_MACHINE, 'localhost'), name, slots, guessed: !(asked >= 1) && slots > 1 };
    return provider.selfHosted || isNearby(host) ? ownServer(lane) : lane;
  }

  return (spec) => {
    const described = describe(spec);
    const lane = lanes.get(described.id) ?? described;
    lanes.set(lane.id, lane);
    return lane;
  };
}

/** The lock is outside the data folder, since processes with different folders can still share a server. */
function ownServer(lane: ModelLane): ModelLane {
  let lock: ServerLock | undefined;
  const take = (timed: boolean): (() => void) => {
    const name = createHash('sha256').update(`${homedir()} ${lane.id}`).digest('hex').slice(0, 16);
    lock ??= new ServerLock(join(tmpdir(), `ringside-server-${name}.lock`));
    const release = lock.take(timed);
    if (release) return release;
    throw new RingsideError(
      `Another Ringside process is using ${lane.name}, and sharing it would slow a fighter that is rated on its speed.`,
      'Wait for its fight, tournament or duel to end, or use the paused clock in both.',
    );
  };
  return { ...lane, take };
}
