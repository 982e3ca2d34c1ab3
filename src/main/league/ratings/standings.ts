import { groupBy } from '../../../shared/group-by';
import type { Rating, Standing } from '../../../shared/standings';
import { type Fit, fitRatings, Z_95 } from './bradley-terry';
import type { Scoreboard } from './scoreboard';

/** In deviations of a gap: where the 95% intervals of two unrelated ratings would just part. */
const CLEAR_GAP = Z_95 * Math.SQRT2;

type Rated<Key> = Rating & { key: Key };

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
  return withRanks(rows, fit);
}

/**
 * Sorts group by group, best first, and ranks as in a sport with ties: 1, 1, 3. A fighter joins the rank above it
 * unless someone of that rank is clearly better.
 */
export function withRanks<Key, Row extends Rated<Key>>(
  field: readonly Row[],
  fit: Fit<Key>,
): (Row & { rank: number })[] {
  const sorted = field.toSorted((a, b) => a.group - b.group || b.rating - a.rating);
  return [...groupBy(sorted, ({ group }) => group).values()].flatMap((members) => {
    let tierStart = 0;
    return members.map((row, place) => {
      if (members.slice(tierStart, place).some((above) => isClearlyBetter(above, row, fit))) tierStart = place;
      return { ...row, rank: tierStart + 1 };
    });
  });
}

/** A winless fighter leaves the group's average in doubt, which widens every interval for good. A gap is free of that. */
function isClearlyBetter<Key>(a: Rated<Key>, b: Rated<Key>, { covariance }: Fit<Key>): boolean {
  const variance = covariance(a.key, a.key) + covariance(b.key, b.key) - 2 * covariance(a.key, b.key);
  return a.low > b.high || a.rating - b.rating > CLEAR_GAP * Math.sqrt(variance);
}
