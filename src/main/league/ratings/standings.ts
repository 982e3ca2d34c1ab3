import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { groupBy } from '../../../shared/group-by';
import { seededRandom } from '../../../shared/random';
import type { Places, Rating, Standing } from '../../../shared/standings';
import { type Fit, fitRatings } from './bradley-terry';
import type { Scoreboard } from './scoreboard';

/** How often chance may part any two of a group of equals. It is under 5%, since deviations are only estimates. */
const FALSE_ALARMS = 0.03;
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
    const size = members.length;
    const rows = members.map((row, index) => ({ ...row, place: index + 1, rank: 1, worstPlace: size }));
    // Shared among every comparison that could be made.
    const clear = FALSE_ALARMS / (size * (size - 1));
    for (const above of rows) {
      for (const below of rows.slice(above.place)) {
        if (normalTail(fit.deviationsApart(above.key, below.key)) >= clear) continue;
        above.worstPlace--;
        below.rank++;
      }
    }
    return rows;
  });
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
