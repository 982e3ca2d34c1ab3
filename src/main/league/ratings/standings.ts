import { type Standing, withRanks } from '../../../shared/standings';
import { type Fit, fitRatings } from './bradley-terry';
import type { Scoreboard } from './scoreboard';

/** Group by group, best first. */
export function standingsOf<Key>(
  scoreboard: Scoreboard<Key>,
  fit: Fit<Key> = fitRatings(scoreboard),
): (Standing & { key: Key })[] {
  const rows = [...scoreboard.contenders.values()].map(({ key, elo, wins, losses, draws }) => ({
    key,
    ...fit.of(key),
    elo,
    wins,
    losses,
    draws,
  }));
  return withRanks(rows);
}
