import type { Matchup, Sums } from './matchup';
import { LOG_ODDS_PER_POINT, winChance } from './scoreboard';

/** What a board's own results show about how far its samples can be trusted. */
export interface Calibration {
  /** A margin's score is nearer to even than the chance of winning is. This is the ratio of their log-odds. */
  slope: number;
  /** How much samples vary about the fit, where 1 is as much as independent wins and losses would. */
  winSpread: number;
  marginSpread: number;
  /** The prior's variance, in points squared. It widens for a field that proves to be wider. */
  fieldVariance: number;
}

/** As measured, erring towards doubt. A board starts from these, with the weight of `PRIOR_SAMPLES` even samples. */
export const USUAL_CALIBRATION: Calibration = { slope: 0.75, winSpread: 1, marginSpread: 0.8, fieldVariance: 400 ** 2 };
const PRIOR_SAMPLES = 8;
const EVEN_VARIANCE = 0.25;
const LEAST_SLOPE = 0.2;
/** Real fields have a fighter far out, whom a prior as narrow as the field would pull in beyond its interval. */
const FIELD_WIDENING = 2.5;

export interface FittedMatchup {
  matchup: Matchup<unknown>;
  /** The first fighter's lead in rating. */
  gap: number;
}

/**
 * `fitted` is how many ratings were free to follow these samples, which makes them seem to vary less than they do.
 * `squares` has each fighter's expected squared distance from the average.
 */
export function calibrate(
  matchups: readonly FittedMatchup[],
  fitted: number,
  squares: readonly number[],
  { slope }: Calibration,
): Calibration {
  const samples = matchups.reduce((sum, { matchup }) => sum + matchup.samples, 0);
  const freeShare = Math.max(0, 1 - fitted / samples);

  function spread(kind: 'wins' | 'margins', steepness: number, usual: number): number {
    let expected = PRIOR_SAMPLES * EVEN_VARIANCE;
    let found = usual * expected;
    for (const { matchup, gap } of matchups) {
      const chance = winChance(steepness * gap);
      found += squaresAbout(chance, matchup[kind], matchup.weight);
      expected += freeShare * matchup.samples * chance * (1 - chance);
    }
    return found / expected;
  }

  /** How many times steeper the scores rise with the gap than was assumed, as a logarithm. */
  function steepening(kind: 'wins' | 'margins', steepness: number): number {
    let [pull, information] = [0, PRIOR_SAMPLES * EVEN_VARIANCE];
    for (const { matchup, gap } of matchups) {
      const logOdds = LOG_ODDS_PER_POINT * steepness * gap;
      const chance = winChance(steepness * gap);
      pull += logOdds * (matchup[kind].points - matchup.weight * chance);
      information += logOdds ** 2 * matchup.weight * chance * (1 - chance);
    }
    return pull / information;
  }

  const measuredSlope = slope * Math.exp(steepening('margins', slope) - steepening('wins', 1));
  return {
    slope: Math.min(1, Math.max(LEAST_SLOPE, measuredSlope)),
    fieldVariance: Math.max(
      USUAL_CALIBRATION.fieldVariance,
      (FIELD_WIDENING * squares.reduce((sum, square) => sum + square)) / (squares.length + 1),
    ),
    winSpread: spread('wins', 1, USUAL_CALIBRATION.winSpread),
    marginSpread: spread('margins', slope, USUAL_CALIBRATION.marginSpread),
  };
}

function squaresAbout(centre: number, { points, squares }: Sums, weight: number): number {
  return squares - 2 * centre * points + weight * centre ** 2;
}
