import { RingsideError } from '../../shared/errors';
import type { Entry } from '../../shared/fighter';
import { parseSpec } from '../../shared/fighter-spec';
import type { ModelLane, ModelProvider } from './model';
import { scoresLatency } from './pacer';
import type { RunningMatch } from './running-match';

/** Throws if these newcomers and a running match would queue for one server while either is rated on its speed. */
export function requireRoom(
  models: Pick<ModelProvider, 'lane'>,
  running: readonly RunningMatch[],
  newcomers: { entries: readonly Entry[]; timed: boolean },
): void {
  if (running.length === 0) return;
  const lanesOf = (entries: readonly Entry[]): ModelLane[] =>
    entries.map(({ spec }) => parseSpec(spec)).flatMap((spec) => (spec.kind === 'model' ? models.lane(spec) : []));
  const wanted = lanesOf(newcomers.entries);
  const taken = running.flatMap((match) => {
    const { setup } = match.snapshot();
    return lanesOf(setup.entries).map(({ id }) => ({ id, timed: scoresLatency(setup) }));
  });
  for (const { id, slots } of wanted) {
    const fighters = taken.filter((lane) => lane.id === id);
    const queues = fighters.length + wanted.filter((lane) => lane.id === id).length > slots;
    if (queues && fighters.some(({ timed }) => timed || newcomers.timed)) {
      throw new RingsideError(
        `A match is using ${id === 'local' ? 'the in-app model' : id}, and sharing it would slow a fighter that is rated on its speed.`,
        'Wait for that fight, tournament or duel to end, or stop it.',
      );
    }
  }
}
