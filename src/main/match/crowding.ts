import { RingsideError } from '../../shared/errors';
import type { Entry } from '../../shared/fighter';
import { parseSpec } from '../../shared/fighter-spec';
import type { ModelLane, ModelProvider } from './model';
import { scoresLatency } from './pacer';
import type { RunningMatch } from './running-match';

/**
 * Throws if these newcomers would queue for one server with a running match, or share it with another process, while
 * either is rated on its speed. The result gives their servers back.
 */
export function takeServers(
  models: Pick<ModelProvider, 'lane'>,
  running: readonly RunningMatch[],
  newcomers: { entries: readonly Entry[]; timed: boolean },
): () => void {
  const lanesOf = (entries: readonly Entry[]): ModelLane[] =>
    entries.map(({ spec }) => parseSpec(spec)).flatMap((spec) => (spec.kind === 'model' ? models.lane(spec) : []));
  const wanted = lanesOf(newcomers.entries);
  const taken = running.flatMap((match) => {
    const { setup } = match.snapshot();
    return lanesOf(setup.entries).map(({ id }) => ({ id, timed: scoresLatency(setup) }));
  });
  for (const { id, name, slots } of wanted) {
    const fighters = taken.filter((lane) => lane.id === id);
    const queues = fighters.length + wanted.filter((lane) => lane.id === id).length > slots;
    if (queues && fighters.some(({ timed }) => timed || newcomers.timed)) {
      throw new RingsideError(
        `A match is using ${name}, and sharing it would slow a fighter that is rated on its speed.`,
        'Wait for that fight, tournament or duel to end, or stop it.',
      );
    }
  }

  const releases: (() => void)[] = [];
  const releaseAll = (): void => {
    for (const release of releases) release();
  };
  try {
    for (const lane of wanted) if (lane.take) releases.push(lane.take(newcomers.timed));
    return releaseAll;
  } catch (error) {
    releaseAll();
    throw error;
  }
}
