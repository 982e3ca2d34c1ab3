import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { type Contender, LOG_ODDS_PER_POINT, type Scoreboard, START_RATING, winChance } from './scoreboard';

const Z_95 = 1.959964;
const SETTLED_POINTS = 0.01;
const MAX_STEPS = 100;
/** Far from the answer, a full Newton step can overshoot. */
const MAX_STEP_POINTS = 400;

export interface Node<Key> {
  contender: Contender<Key>;
  group: number;
  index: number;
  reach?: Reach;
  rating: number;
  /** Its samples with a margin. */
  samples: number;
  meetings: Meeting<Key>[];
}

/** Evidence worth this many independent matches, whose expected score is `winChance(slope * gap)`. */
export interface Meeting<Key> {
  opponent: Node<Key>;
  matches: number;
  points: number;
  slope: number;
}

export function linkedGroups<Key>(scoreboard: Scoreboard<Key>): Node<Key>[][] {
  const nodes = new Map<Contender<Key>, Node<Key>>();
  const groups: Node<Key>[][] = [];

  function join(group: Node<Key>[], contender: Contender<Key>): Node<Key> {
    const samples = [...contender.matchups.values()].reduce((sum, matchup) => sum + matchup.samples, 0);
    const node: Node<Key> = { contender, group: 0, index: group.length, rating: START_RATING, samples, meetings: [] };
    nodes.set(contender, node);
    group.push(node);
    return node;
  }

  for (const contender of scoreboard.contenders.values()) {
    if (nodes.has(contender)) continue;
    const group: Node<Key>[] = [];
    join(group, contender);
    for (const node of group) {
      for (const other of node.contender.matchups.keys()) if (!nodes.has(other)) join(group, other);
    }
    groups.push(group);
  }
  groups.sort((a, b) => b.length - a.length);
  for (const [index, group] of groups.entries()) for (const node of group) node.group = index;
  return groups;
}

/** Moves the nodes to the posterior's peak by Newton's method, and gives the covariance there. */
export function fitGroup<Key>(nodes: Node<Key>[], priorVariance: number): Matrix {
  for (let steps = 1; ; steps++) {
    const gradient = new Matrix(nodes.length, 1);
    const curvature = new Matrix(nodes.length, nodes.length);
    for (const { index, rating, meetings } of nodes) {
      let pull = (START_RATING - rating) / priorVariance;
      let information = 1 / priorVariance;
      for (const { opponent, matches, points, slope } of meetings) {
        const chance = winChance(slope * (rating - opponent.rating));
        // Written from the gap's size alone, so that both halves of the matrix agree to the last bit.
        const weight = matches * slope ** 2 * informationAt(slope * Math.abs(rating - opponent.rating));
        pull += slope * LOG_ODDS_PER_POINT * (points - matches * chance);
        information += weight;
        curvature.set(index, opponent.index, curvature.get(index, opponent.index) - weight);
      }
      gradient.set(index, 0, pull);
      curvature.set(index, index, information);
    }
    const solver = new CholeskyDecomposition(curvature);
    const step = solver.solve(gradient);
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

/** How far the 95% interval reaches from the rating, and how far a normal curve's would. */
export type Reach = Record<'down' | 'up' | 'even', number>;

/**
 * Follows the posterior away from its peak until it has fallen as far as a normal curve does at 95%. The fighter's
 * own matches are taken exactly, so an unbeaten fighter's interval reaches much further up than down.
 */
export function reach<Key>(
  node: Node<Key>,
  size: number,
  priorVariance: number,
  covarianceWith: (other: Node<Key>) => number,
): Reach {
  const sharedDoubt = priorVariance / size;
  const own = covarianceWith(node);
  // No match can tell where a whole group stands. Left in, that doubt would swamp every interval for good.
  const deviation = Math.sqrt(size === 1 ? own : own - sharedDoubt);
  const gaps = node.meetings.map(({ opponent, matches, slope }) => ({
    matches,
    gap: slope * (node.rating - opponent.rating),
    growth: (slope * (own - covarianceWith(opponent))) / deviation,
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
    return Math.abs(deviations) * deviation;
  }

  return { down: end(-1), up: end(1), even: Z_95 * deviation };
}
