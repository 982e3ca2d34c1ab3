import type { Bracket } from './bracket';
import type { Entry } from './fighter';
import type { Pair } from './game';
import type { MatchOptions } from './match';
import type { Standing } from './standings';

export const FORMATS = ['adaptive', 'random', 'round-robin', 'gauntlet', 'knockout'] as const;
export type Format = (typeof FORMATS)[number];

export const FORMAT_TITLES: Readonly<Record<Format, string>> = {
  adaptive: 'Adaptive',
  random: 'Random pairs',
  'round-robin': 'Round robin',
  gauntlet: 'Gauntlet',
  knockout: 'Knockout',
};

export const TOURNAMENT_LIMITS = {
  fighters: 64,
  matches: 100_000,
  concurrency: 256,
  nameLength: 80,
  budgetUsd: 100_000,
  tokenCap: 1e12,
} as const;

const LEAST_DEFAULT_MATCHES = 20;

/** Whole cycles, in each of which every pair that the format plays meets once from each side. */
export function defaultMatches(format: Format, fighters: number): number {
  if (format === 'knockout') return Math.max(1, fighters - 1);
  const cycle = Math.max(2, (fighters - 1) * (format === 'gauntlet' ? 2 : fighters));
  return Math.ceil(LEAST_DEFAULT_MATCHES / cycle) * cycle;
}

/** Dollars for fighters whose price is known, and tokens for the others. */
export interface Amount {
  usd: number;
  tokens: number;
}

/** What may change when a tournament resumes. Whatever is left out gets a default, or stays as it was. */
export interface TournamentBounds {
  matches?: number;
  concurrency?: number;
  budgetUsd?: number;
  tokenCap?: number;
  /** A knockout plays one match at each resumption, at a speed that can be watched. */
  oneAtATime?: boolean;
}

export interface Resumption extends TournamentBounds {
  /** The benched fighters leave a knockout, and their opponents go through. */
  walkover?: boolean;
}

export interface TournamentRequest extends TournamentBounds {
  name?: string;
  format?: Format;
  /** In a gauntlet, the first is the newcomer. */
  entries: Entry[];
  options: MatchOptions;
  seed?: number;
}

export interface TournamentEstimate {
  matches: number;
  seconds: number;
  spend: Amount;
  budget: Amount;
  /** The names of the fighters whose price is unknown. */
  unpriced: string[];
  /** The hosted models that are counted at a cautious price, for want of the true one. */
  priceAssumed: string[];
}

export type Ending = 'finished' | 'stopped' | 'out-of-budget' | 'stalled';

/** `elsewhere`: another Ringside process is running it. `waiting`: for someone to call its next match. */
export type TournamentState = 'running' | 'paused' | 'elsewhere' | 'waiting' | Ending;

export const STATE_TITLES: Readonly<Record<TournamentState, string>> = {
  running: 'Running',
  paused: 'Paused',
  elsewhere: 'Running in another process',
  finished: 'Finished',
  waiting: 'Ready for the next match',
  stopped: 'Stopped',
  'out-of-budget': 'Out of budget',
  stalled: 'Stalled',
};

export interface Benching {
  name: string;
  cause: string;
}

export interface TournamentListing {
  name: string;
  createdAt: string;
  format: Format;
  state: TournamentState;
  fighters: number;
  matches: number;
  played: number;
}

export interface NamedStanding extends Standing {
  name: string;
}

export interface WallMatch {
  id: string;
  fighters: Pair<string>;
}

export interface TournamentMatch extends WallMatch {
  /** How far ahead either fighter is, in health bars, with one for each round won. Null if there is nothing to watch. */
  lead: number | null;
}

export interface TournamentView extends TournamentListing {
  options: MatchOptions;
  seed: number;
  /** Why it ended short. */
  reason: string | null;
  voided: number;
  /** One for each kind of fault, oldest first. */
  voidReasons: string[];
  lateFrameShare: number;
  /** Null when a fighter with no known price has used tokens. */
  costUsd: number | null;
  spent: Amount;
  /** What was spent is an upper estimate. */
  estimated: boolean;
  budget: Amount;
  secondsLeft: number | null;
  /** No match has started, because a server's slots are being counted. */
  measuring: boolean;
  standings: NamedStanding[];
  /** Matches that the standings leave out for being the same game as an earlier one. */
  repeats: number;
  /** Once it has finished: who has the top rating, and the chance that they are the strongest of the field. */
  leader: { name: string; chance: number } | null;
  /** Only a knockout has one. */
  bracket: Bracket | null;
  oneAtATime: boolean;
  benched: Benching[];
  running: TournamentMatch[];
}
