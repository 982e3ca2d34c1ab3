import type { Matrix } from 'ml-matrix';
import type { Rating } from '../../../shared/standings';
import { type Calibration, calibrate, USUAL_CALIBRATION } from './calibration';
import { type Matchup, weightOf } from './matchup';
import { fitGroup, informationAt, linkedGroups, type Meeting, type Node, type Reach, reach } from './posterior';
import { type Scoreboard, START_RATING } from './scoreboard';

const CALIBRATIONS = 2;
/** Margins tell more at first, but a rating is about winning, so their share halves once a fighter has this many samples. */
const MARGIN_SHARE = { most: 0.8, halvedAt: 60 };
/** Styles clash: what many matches against one opponent share says nothing about the rest of the field. */
const SAME_OPPONENT_CORRELATION = 0.2;

export interface Fit<Key> {
  /** Every fighter of the scoreboard has one. Each group's ratings average 1500, and intervals are relative to that. */
  of(key: Key): Rating;
  /** Without the work of an interval. */
  ratingOf(key: Key): number;
  /** Of the posterior, in points squared. It includes the doubt about where a whole group stands. */
  covariance(a: Key, b: Key): number;
  /** The first fighter's lead, in deviations of that gap. */
  deviationsApart(above: Key, below: Key): number;
  /** Each one's lead over the average of these fighters, who are of one group, in deviations of that lead. */
  deviationsFromAverage(keys: readonly Key[]): number[];
  /** What one more pair of matches would tell about their gap, as an inverse variance. */
  informationOfPair(a: Key, b: Key): number;
}

/** The most probable Bradley-Terry ratings on the Elo scale. Unlike Elo, they ignore the order of the matches. */
export function fitRatings<Key>(scoreboard: Scoreboard<Key>): Fit<Key> {
  const groups = linkedGroups(scoreboard);
  const nodes = new Map(groups.flat().map((node) => [node.contender.key, node]));

  function nodeOf(key: Key): Node<Key> {
    const node = nodes.get(key);
    if (!node) throw new Error(`${key} is not on the scoreboard.`);
    return node;
  }

  const matchups = [...nodes.values()].flatMap((first) =>
    [...first.contender.matchups.values()].flatMap((matchup) =>
      matchup.first === first.contender ? { matchup, first, second: nodeOf(matchup.second.key) } : [],
    ),
  );
  const sampled = matchups.filter(({ matchup }) => matchup.samples > 0);
  const usualWeight = sampled.reduce((sum, { matchup }) => sum + matchup.weight, 0) / sampled.length;
  const discountOf = (weight: number): number =>
    weight > usualWeight ? 1 / (1 + SAME_OPPONENT_CORRELATION * (weight - usualWeight)) : 1;

  function fitWith(calibration: Calibration): Matrix[] {
    for (const node of nodes.values()) node.meetings = [];
    for (const { matchup, first, second } of matchups) {
      const trust = trustIn(first, second, calibration, discountOf(matchup.weight));
      for (const { matches, points, slope } of evidenceOf(matchup, trust, calibration)) {
        first.meetings.push({ opponent: second, matches, points, slope });
        second.meetings.push({ opponent: first, matches, points: matches - points, slope });
      }
    }
    return groups.map((group) => fitGroup(group, calibration.fieldVariance));
  }

  let calibration = USUAL_CALIBRATION;
  let covariances = fitWith(calibration);
  for (let done = 0; sampled.length > 0 && done < CALIBRATIONS; done++) {
    const gaps = sampled.map(({ matchup, first, second }) => ({ matchup, gap: first.rating - second.rating }));
    const squares = [...nodes].map(([key, { rating }]) => (rating - START_RATING) ** 2 + covariance(key, key));
    calibration = calibrate(gaps, nodes.size - groups.length, squares, calibration);
    covariances = fitWith(calibration);
  }

  function covariance(a: Key, b: Key): number {
    const [first, second] = [nodeOf(a), nodeOf(b)];
    return first.group === second.group ? (covariances[first.group]?.get(first.index, second.index) ?? 0) : 0;
  }

  function reachOf(key: Key): Reach {
    const node = nodeOf(key);
    node.reach ??= reach(node, groups[node.group]?.length ?? 1, calibration.fieldVariance, ({ contender }) =>
      covariance(key, contender.key),
    );
    return node.reach;
  }

  return {
    of(key) {
      const { rating, group } = nodeOf(key);
      const { down, up } = reachOf(key);
      return { rating, low: rating - down, high: rating + up, group };
    },
    ratingOf: (key) => nodeOf(key).rating,
    covariance,
    deviationsApart(above, below) {
      const [a, b] = [reachOf(above), reachOf(below)];
      const variance = covariance(above, above) + covariance(below, below) - 2 * covariance(above, below);
      // Most of the doubt about an unbeaten fighter lies above it, and does nothing to close the gap.
      const skew = Math.hypot(a.down, b.up) / Math.hypot(a.even, b.even);
      return (nodeOf(above).rating - nodeOf(below).rating) / (skew * Math.sqrt(variance));
    },
    deviationsFromAverage(keys) {
      const mean = (figureOf: (key: Key) => number): number =>
        keys.reduce((sum, key) => sum + figureOf(key), 0) / keys.length;
      const withAverage = new Map(keys.map((key) => [key, mean((other) => covariance(key, other))]));
      const [average, ofAverage] = [mean((key) => nodeOf(key).rating), mean((key) => withAverage.get(key) ?? 0)];
      return keys.map((key) => {
        const lead = nodeOf(key).rating - average;
        const variance = covariance(key, key) - 2 * (withAverage.get(key) ?? 0) + ofAverage;
        const { down, up, even } = reachOf(key);
        return keys.length === 1 ? 0 : lead / (((lead > 0 ? down : up) / even) * Math.sqrt(variance));
      });
    },
    informationOfPair(a, b) {
      const [first, second] = [nodeOf(a), nodeOf(b)];
      const { wins, margins } = trustIn(first, second, calibration, weightOf(2));
      const [gap, { slope }] = [first.rating - second.rating, calibration];
      return wins * informationAt(gap) + margins * slope ** 2 * informationAt(slope * gap);
    },
  };
}

/** How many independent matches a unit of the samples' weight is worth. The two shares of it add up to one. */
interface Trust {
  wins: number;
  margins: number;
}

function trustIn<Key>(a: Node<Key>, b: Node<Key>, { winSpread, marginSpread }: Calibration, times: number): Trust {
  const share = MARGIN_SHARE.most / (1 + Math.min(a.samples, b.samples) / MARGIN_SHARE.halvedAt);
  return { wins: (times * (1 - share)) / winSpread, margins: (times * share) / marginSpread };
}

function evidenceOf(
  matchup: Matchup<unknown>,
  trust: Trust,
  { slope }: Calibration,
): Omit<Meeting<never>, 'opponent'>[] {
  const { bare, weight, wins, margins } = matchup;
  return [
    { matches: bare.matches + trust.wins * weight, points: bare.points + trust.wins * wins.points, slope: 1 },
    { matches: trust.margins * weight, points: trust.margins * margins.points, slope },
  ].filter(({ matches }) => matches > 0);
}
