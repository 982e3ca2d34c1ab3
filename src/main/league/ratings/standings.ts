import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { groupBy } from '../../../shared/group-by';
import { seededRandom } from '../../../shared/random';
import type { Places, Rating, Standing } from '../../../shared/standings';
import { type Fit, fitRatings } from './bradley-terry';
import type { Scoreboard } from './scoreboard';

/** How often chance may rule any of a group of equals out of first, by each of two tests that mostly agree. */
const FALSE_ALARMS = 0.03;
/** How often either end of one fighter's range may leave out its true place. */
const RANGE_MISSES = 0.025;
const DRAWS = 2000;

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
  return withPlaces(rows, fit);
}

/** Sorts group by group, best first. A fighter's range of places leaves room for all who are clearly better or worse. */
export function withPlaces<Key, Row extends Rated<Key>>(field: readonly Row[], fit: Fit<Key>): (Row & Places)[] {
  const sorted = field.toSorted((a, b) => a.group - b.group || b.rating - a.rating);
  return [...groupBy(sorted, ({ group }) => group).values()].flatMap((members) => {
    const keys = members.map(({ key }) => key);
    const size = keys.length;
    const fromAverage = fit.deviationsFromAverage(keys);
    return members.map((row, index) => {
      const behind = keys.slice(0, index).map((above) => fit.deviationsApart(above, row.key));
      const ahead = keys.slice(index + 1).map((below) => fit.deviationsApart(row.key, below));
      const lead = fromAverage[index] ?? 0;
      const [rank, worstPlace] = [1 + placesRuledOut(behind, -lead, size), size - placesRuledOut(ahead, lead, size)];
      return { ...row, place: index + 1, rank, worstPlace };
    });
  });
}

/**
 * At one end of the table, from the gaps to the fighters on that side and to the average, in deviations. The end itself
 * is ruled out only by evidence that allows for every comparison on the board, since someone is always unlucky. The
 * places next to it then allow for this fighter's own comparisons.
 */
function placesRuledOut(gaps: readonly number[], fromAverage: number, size: number): number {
  const clear = (gap: number, chance: number): boolean => gap > 0 && normalTail(gap) < chance;
  const notAtEnd =
    clear(fromAverage, FALSE_ALARMS / size) || gaps.some((gap) => clear(gap, FALSE_ALARMS / (size * (size - 1))));
  return notAtEnd ? Math.max(1, gaps.filter((gap) => clear(gap, RANGE_MISSES / (size - 1))).length) : 0;
}

/** The posterior chance that this fighter is the strongest of the field. The same results give the same figure. */
export function chanceOfBest<Key>(key: Key, field: readonly Key[], fit: Fit<Key>): number {
  const random = seededRandom(0);
  const normal = (): number => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const covariance = new Matrix(
    field.map((a, row) => field.map((b, column) => (row < column ? fit.covariance(a, b) : fit.covariance(b, a)))),
  );
  const strengths = new CholeskyDecomposition(covariance).lowerTriangularMatrix
    .mmul(Matrix.random(field.length, DRAWS, { random: normal }))
    .addColumnVector(field.map((each) => fit.ratingOf(each)));
  const own = strengths.getRow(field.indexOf(key));
  return strengths.max('column').filter((best, draw) => best === own[draw]).length / DRAWS;
}

/** The chance that a standard normal value exceeds `z`, for z ≥ 0, to 0.3% of itself (Börjesson and Sundberg, 1979). */
export function normalTail(z: number): number {
  return Math.exp(-(z ** 2) / 2) / Math.sqrt(2 * Math.PI) / (0.661 * z + 0.339 * Math.sqrt(z ** 2 + 5.51));
}
