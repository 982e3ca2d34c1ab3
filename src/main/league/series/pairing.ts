import { Matrix } from 'ml-matrix';
import type { Pair } from '../../../shared/game';
import type { Random } from '../../../shared/random';
import type { Format } from '../../../shared/tournament';
import { fitRatings } from '../ratings/bradley-terry';
import type { Scoreboard } from '../ratings/scoreboard';
import { normalTail } from '../ratings/standings';

/** Widens the doubt about each gap, so that an early upset does not close a question for good. */
const DOUBT_INFLATION = 2;
const MATCHES_PER_PAIRING = 2;
/** The order of two fighters who could each be first counts this much more than another. */
const FIRST_PLACE_BONUS = 4;
/** Each pair that two fighters have played leaves this much less to learn from their next. */
const FAMILIARITY = 0.5;

export type PairedFormat = Exclude<Format, 'knockout'>;

/** Fighters are their places in the field. */
export interface PairingState {
  results: Scoreboard<number>;
  /** Those who can still be paired. */
  active: readonly number[];
  /** Matches that are running or waiting. */
  pending: readonly Pair<number>[];
}

/** The higher a pair's score, the sooner it plays. */
type Score = (first: number, second: number) => number;

const SCORES: Readonly<Record<PairedFormat, (state: PairingState) => Score>> = {
  adaptive: doubtRemoved,
  random: () => () => 0,
  'round-robin': fewestMeetings,
  gauntlet: fewestMeetings,
};

/** Null when the format has no pair left. Ties are drawn by lot, and so is the side that each takes first. */
export function choosePair(format: PairedFormat, state: PairingState, random: Random): Pair<number> | null {
  const score = SCORES[format](state);
  let best: Pair<number>[] = [];
  let bestScore = Number.NEGATIVE_INFINITY;
  for (const first of state.active) {
    if (format === 'gauntlet' && first !== 0) break;
    for (const second of state.active) {
      if (second <= first) continue;
      const scored = score(first, second);
      if (scored > bestScore) [best, bestScore] = [[], scored];
      if (scored === bestScore) best.push([first, second], [second, first]);
    }
  }
  return best[Math.floor(random() * best.length)] ?? null;
}

/** Among the pairs that have met least, it favours those who have played least, so a short cycle is still even. */
function fewestMeetings(state: PairingState): Score {
  const meetings = meetingsIn(state);
  const appearances = meetings.sum('row');
  const allAppearances = meetings.sum() + 1;
  return (first, second) =>
    -meetings.get(first, second) - ((appearances[first] ?? 0) + (appearances[second] ?? 0)) / allAppearances;
}

/** The matches that each two fighters have played or are playing. */
function meetingsIn({ results, pending }: PairingState): Matrix {
  const size = results.contenders.size;
  const meetings = new Matrix(size, size);
  for (const { key, matchups } of results.contenders.values()) {
    for (const [opponent, { played }] of matchups) meetings.set(key, opponent.key, played);
  }
  for (const [first, second] of pending) {
    const met = meetings.get(first, second) + 1;
    meetings.set(first, second, met).set(second, first, met);
  }
  return meetings;
}

/**
 * Scores a pair by how many misordered pairs, over the whole table, its two matches are expected to put right.
 * A result narrows every gap that is correlated with the pair's own, and each gap counts by how open it still is.
 */
function doubtRemoved(state: PairingState): Score {
  const { results, pending } = state;
  const fit = fitRatings(results);
  const places = [...results.contenders.keys()];
  const ratings = places.map((place) => fit.ratingOf(place));
  const gap = (first: number, second: number): number => (ratings[first] ?? 0) - (ratings[second] ?? 0);
  const covariance = new Matrix(places.map((first) => places.map((second) => fit.covariance(first, second))));
  // What a match will teach is known before its result is, so matches in progress already count.
  for (const [first, second] of pending)
    observe(covariance, first, second, fit.informationOfPair(first, second) / MATCHES_PER_PAIRING);

  const leader = ratings.indexOf(Math.max(...ratings));
  const contention = places.map((place) =>
    place === leader
      ? 1
      : 2 * normalTail(gap(leader, place) / Math.sqrt(DOUBT_INFLATION * across(covariance, leader, place))),
  );

  const openness = new Matrix(places.length, places.length);
  for (const first of places) {
    for (const second of places) {
      if (first === second) continue;
      const variance = DOUBT_INFLATION * across(covariance, first, second);
      const importance = 1 + FIRST_PLACE_BONUS * (contention[first] ?? 0) * (contention[second] ?? 0);
      const weight = (importance * Math.exp(-(gap(first, second) ** 2) / (2 * variance))) / variance;
      openness.set(first, second, -weight).set(first, first, openness.get(first, first) + weight);
    }
  }
  const benefit = covariance.mmul(openness).mmul(covariance);
  const meetings = meetingsIn(state);
  return (first, second) => {
    const familiar = 1 + (FAMILIARITY * meetings.get(first, second)) / MATCHES_PER_PAIRING;
    const { played = 0, repeats = 0 } = results.matchup(first, second) ?? {};
    const novelty = 1 - repeats / (played + 1);
    const noise = familiar / novelty ** 2 / fit.informationOfPair(first, second);
    return across(benefit, first, second) / (noise + across(covariance, first, second));
  };
}

/** The matrix's quadratic form at the difference of two fighters. Of a covariance, that is their gap's variance. */
function across(matrix: Matrix, first: number, second: number): number {
  return matrix.get(first, first) + matrix.get(second, second) - 2 * matrix.get(first, second);
}

/** The Kalman update for one noisy look at a gap. */
function observe(covariance: Matrix, first: number, second: number, information: number): void {
  const links = covariance.getRow(first).map((value, place) => value - covariance.get(second, place));
  const share = 1 / (1 / information + across(covariance, first, second));
  for (const [row, rowLink] of links.entries()) {
    for (const [column, columnLink] of links.entries()) {
      covariance.set(row, column, covariance.get(row, column) - share * rowLink * columnLink);
    }
  }
}
