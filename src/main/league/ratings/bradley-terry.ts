import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { matchesIn, pointsIn, type Rating } from '../../../shared/standings';
import { type Contender, LOG_ODDS_PER_POINT, type Scoreboard, START_RATING, winChance } from './scoreboard';

const PRIOR_VARIANCE = 400 ** 2;
export const Z_95 = 1.959964;
const SETTLED_POINTS = 0.01;
const MAX_STEPS = 100;
/** Far from the answer, a full Newton step can overshoot. */
const MAX_STEP_POINTS = 400;

export interface Fit<Key> {
  /** Every fighter of the scoreboard has one. Each group's ratings average 1500, and intervals are relative to that. */
  of(key: Key): Rating;
  /** Of the posterior, in points squared. It includes the doubt about where a whole group stands. */
  covariance(a: Key, b: Key): number;
}

interface Node<Key> {
  contender: Contender<Key>;
  index: number;
  rating: number;
  meetings: { opponent: Node<Key>; matches: number; points: number }[];
}

/** The most probable Bradley-Terry ratings on the Elo scale. Unlike Elo, they ignore the order of the matches. */
export function fitRatings<Key>(scoreboard: Scoreboard<Key>): Fit<Key> {
  const fitted = new Map<Key, { node: Node<Key>; group: number; covariance: Matrix }>();
  linkedGroups(scoreboard).forEach((nodes, group) => {
    const covariance = fitGroup(nodes);
    for (const node of nodes) fitted.set(node.contender.key, { node, group, covariance });
  });

  function find(key: Key): { node: Node<Key>; group: number; covariance: Matrix } {
    const found = fitted.get(key);
    if (!found) throw new Error(`${key} is not on the scoreboard.`);
    return found;
  }

  function covariance(a: Key, b: Key): number {
    const [first, second] = [find(a), find(b)];
    return first.group === second.group ? first.covariance.get(first.node.index, second.node.index) : 0;
  }

  return {
    of(key) {
      const { node, group, covariance } = find(key);
      return { rating: node.rating, ...interval(node, covariance), group };
    },
    covariance,
  };
}

function linkedGroups<Key>(scoreboard: Scoreboard<Key>): Node<Key>[][] {
  const nodes = new Map<Contender<Key>, Node<Key>>();
  const groups: Node<Key>[][] = [];

  function join(group: Node<Key>[], contender: Contender<Key>): Node<Key> {
    const node: Node<Key> = { contender, index: group.length, rating: START_RATING, meetings: [] };
    nodes.set(contender, node);
    group.push(node);
    return node;
  }

  for (const contender of scoreboard.contenders.values()) {
    if (nodes.has(contender)) continue;
    const group: Node<Key>[] = [];
    join(group, contender);
    for (const node of group) {
      for (const [other, tally] of node.contender.against) {
        const opponent = nodes.get(other) ?? join(group, other);
        node.meetings.push({ opponent, matches: matchesIn(tally), points: pointsIn(tally) });
      }
    }
    groups.push(group);
  }
  return groups.sort((a, b) => b.length - a.length);
}

/** Moves the nodes to the posterior's peak by Newton's method, and gives the covariance there. */
function fitGroup<Key>(nodes: Node<Key>[]): Matrix {
  for (let steps = 1; ; steps++) {
    const slope = new Matrix(nodes.length, 1);
    const curvature = new Matrix(nodes.length, nodes.length);
    for (const { index, rating, meetings } of nodes) {
      let pull = (START_RATING - rating) / PRIOR_VARIANCE;
      let information = 1 / PRIOR_VARIANCE;
      for (const { opponent, matches, points } of meetings) {
        const chance = winChance(rating - opponent.rating);
        // Written from the gap's size alone, so that both halves of the matrix agree to the last bit.
        const weight = matches * informationAt(Math.abs(rating - opponent.rating));
        pull += LOG_ODDS_PER_POINT * (points - matches * chance);
        information += weight;
        curvature.set(index, opponent.index, -weight);
      }
      slope.set(index, 0, pull);
      curvature.set(index, index, information);
    }
    const solver = new CholeskyDecomposition(curvature);
    const step = solver.solve(slope);
    const longest = Math.max(step.max(), -step.min());
    const share = Math.min(1, MAX_STEP_POINTS / longest);
    for (const node of nodes) node.rating += share * step.get(node.index, 0);
    if (longest < SETTLED_POINTS || steps === MAX_STEPS) return solver.solve(Matrix.eye(nodes.length));
  }
}

/** What one match between fighters this far apart tells about the gap, as an inverse variance. */
export function informationAt(gap: number): number {
  const chance = winChance(gap);
  return LOG_ODDS_PER_POINT ** 2 * chance * (1 - chance);
}

/**
 * Follows the posterior away from its peak until it has fallen as far as a normal curve does at 95%. The fighter's
 * own matches are taken exactly, so an unbeaten fighter's interval reaches much further up than down.
 */
function interval<Key>(node: Node<Key>, covariance: Matrix): { low: number; high: number } {
  const size = covariance.rows;
  const sharedDoubt = PRIOR_VARIANCE / size;
  const own = covariance.get(node.index, node.index);
  // No match can tell where a whole group stands. Left in, that doubt would swamp every interval for good.
  const deviation = Math.sqrt(size === 1 ? own : own - sharedDoubt);
  const gaps = node.meetings.map(({ opponent, matches }) => ({
    matches,
    gap: node.rating - opponent.rating,
    growth: (own - covariance.get(node.index, opponent.index)) / deviation,
  }));

  function fall(deviations: number): number {
    let total = deviations ** 2 / 2;
    for (const { matches, gap, growth } of gaps) {
      const shift = growth * deviations;
      const chance = winChance(gap);
      const exact = Math.log1p(chance * Math.expm1(LOG_ODDS_PER_POINT * shift)) - chance * LOG_ODDS_PER_POINT * shift;
      total += matches * (exact - (informationAt(gap) * shift ** 2) / 2);
    }
    return total;
  }

  function end(direction: 1 | -1): number {
    let deviations = direction * Z_95;
    for (let steps = 0; steps < MAX_STEPS; steps++) {
      // The cube root, where a normal curve would take the square root, keeps steep walls from overshooting.
      const correction = Math.cbrt(Z_95 ** 2 / 2 / fall(deviations));
      deviations *= correction;
      if (Math.abs(correction - 1) < 1e-4) break;
    }
    return node.rating + deviations * deviation;
  }

  return { low: end(-1), high: end(1) };
}
