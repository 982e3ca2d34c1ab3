import { DEFAULT_GAME } from '../games/registry';
import type { Entry, Identity } from './fighter';
import type { Activity, GameId, Pair, Side } from './game';
import type { Move } from './moves';
import type { CountedOrder, OrderEvent } from './order-log';
import type { Exchange, GameFacts, Habit, OrderInForce, Range } from './situation';

export const CLOCKS = ['live', 'paused'] as const;
export type ClockMode = (typeof CLOCKS)[number];

export interface MatchOptions {
  game: GameId;
  /** One of the game's engines. Otherwise the one that suits this computer. */
  engine?: string;
  clock: ClockMode;
  /** Best of. Endless sparring runs until it is stopped, and is never rated. */
  rounds: 1 | 3 | 'endless';
  roundSeconds: number;
  superArt: 1 | 2 | 3;
}

export const DEFAULT_MATCH_OPTIONS: Readonly<MatchOptions> = {
  game: DEFAULT_GAME,
  clock: 'live',
  rounds: 3,
  roundSeconds: 99,
  superArt: 3,
};

export interface MatchSetup extends MatchOptions {
  entries: Pair<Entry>;
  seed: number;
}

export interface FighterView {
  health: number;
  meter: number;
  side: 'left' | 'right';
  lastMoves: readonly Move[];
  airborne: boolean | null;
  stunned: boolean;
  roundsWon: number;
  activity: Activity | null;
  cornered: boolean | null;
  /** Null in a game that has only one. */
  character: string | null;
  /** For this match, most used first. */
  habits: readonly Habit[] | null;
}

/** The variables of a prompt: one fighter's view of one moment. Null is unknown. */
export interface Situation extends GameFacts {
  me: FighterView;
  opponent: FighterView;
  distance: number | null;
  range: Range;
  /** Damage dealt less damage taken, this round. */
  score: number;
  timer: number;
  round: number;
  incomingFireball: boolean | null;
  /** Possible now without meter. */
  moves: readonly Move[];
  /** Possible now with the meter in hand. */
  powerMoves: readonly Move[];
  fireballDistance: number | null;
  /** The match's latest attacks, oldest first. */
  history: readonly Exchange[] | null;
  clock: ClockMode;
  notes: string | null;
  orders: readonly OrderInForce[] | null;
  /** The moves of the last reply that do not exist. */
  invented: readonly string[];
  /** The fighter's options ask for `Say:` lines. */
  speaks: boolean;
}

type Optional<Whole, Keys extends keyof Whole> = Omit<Whole, Keys> & Partial<Pick<Whole, Keys>>;

/** What a decision keeps: not the game's facts, which never change. Release 0.1 recorded none of what is optional. */
export type RecordedSituation = Optional<
  Omit<Situation, keyof GameFacts | 'me' | 'opponent'>,
  'fireballDistance' | 'history' | 'clock' | 'notes' | 'orders' | 'invented' | 'speaks'
> &
  Record<'me' | 'opponent', Optional<FighterView, 'activity' | 'cornered' | 'character' | 'habits'>>;

export interface RenderedPrompt {
  system: string;
  turn: string;
}

export interface Usage {
  /** Includes the cached ones. */
  inputTokens: number;
  outputTokens: number;
  cachedTokens?: number;
  cacheWriteTokens?: number;
}

/** What one request, or many, used. */
export interface Spend {
  inputTokens: number;
  outputTokens: number;
  /** Null when the price is unknown. */
  costUsd: number | null;
  /** The cost is the most that it could have been, since the usage or the price is not known. */
  estimated: boolean;
}

export interface Rejection {
  text: string;
  /** `unknown`: an invented move. `unavailable`: a real one that was not on offer. */
  reason: 'unknown' | 'unavailable';
}

/**
 * Why a reply ended. `end`: the model finished. `length`: the token cap. `filtered`: the provider declined.
 * `cut`: it ran past Ringside's own limits. `interrupted`: the round or match ended first. `timeout` and `error`: it failed.
 */
export const REPLY_STOPS = ['end', 'length', 'filtered', 'cut', 'interrupted', 'timeout', 'error'] as const;
export type ReplyStop = (typeof REPLY_STOPS)[number];

export interface Decision extends Spend {
  /** Counts from 0 within the match, over both sides. */
  index: number;
  side: Side;
  round: number;
  /** The game frames played when the request was sent. */
  frame: number;
  state: RecordedSituation;
  prompt: RenderedPrompt;
  reply: string;
  reasoning: string;
  moves: Move[];
  rejected: Rejection[];
  refusal: boolean;
  /** How many of `moves` were taken from the plan before the round ended. */
  played: number;
  /** A provider's fault, which is never held against the model. */
  fault: string | null;
  /** The round ended or the match stopped before the reply did. */
  interrupted: boolean;
  /** Null while the reply streams, and where it was not recorded. */
  stop: ReplyStop | null;
  /** The reply's note to itself, its words for the audience, and the standing orders in force after it. */
  note?: string;
  say?: string;
  orders?: string[];
  /** Timings run from the request's start. */
  firstTokenMs: number | null;
  firstMoveMs: number | null;
  firstInputMs: number | null;
  totalMs: number | null;
}

/** Why a reply gave no move. `noMove`: it named none that could be played. */
export const UNUSABLE_CAUSES = ['refused', 'filtered', 'cutOff', 'empty', 'noMove'] as const;
export type UnusableCause = (typeof UNUSABLE_CAUSES)[number];

/** One fighter's match, in sums that can be added across matches. */
export interface SideStats extends Spend {
  moveCounts: Record<Move, number>;
  /** Moves that were the same as the one before. */
  repeats: number;
  attacks: number;
  hits: number;
  damageDealt: number;
  damageTaken: number;
  distanceSum: number;
  distanceSamples: number;
  /** Frames in which pads were read. */
  fightFrames: number;
  /** Of those, frames spent free to act with no plan. Only models wait. */
  waitingFrames: number;
  /** Replies that ran to their end: neither faults nor interrupted. */
  replies: number;
  /** Moves that replies named, playable or not. */
  linesListed: number;
  inventions: string[];
  refusals: string[];
  /** Of `replies`. Absent from a match of release 0.1. */
  unusable?: Partial<Record<UnusableCause, number>>;
  /** The median time to a reply's first move. */
  reactionMs: number | null;
}

export type VoidCause = 'stopped' | 'budget' | 'setup' | 'provider' | 'engine' | 'slow-machine';

/** The place of a match in a tournament or a duel. */
export interface SeriesSlot {
  name: string;
  slot: number;
}

export interface MatchSummary extends MatchOptions {
  id: string;
  /** ISO 8601, UTC. */
  startedAt: string;
  seed: number;
  /** Matches share a board only when this is equal. */
  rulesVersion: string;
  fighters: Pair<string>;
  fighterKeys: Pair<string>;
  outcome: 'win' | 'draw' | 'void';
  winner: Side | null;
  rated: boolean;
  /** Why the match is void, unrated or forfeited, with the remedy. */
  reason: string | null;
  voidCause: VoidCause | null;
  /** The fighter whose provider or set-up voided the match. */
  faultSide: Side | null;
  roundsWon: Pair<number>;
  frames: number;
  lateFrames: number;
  costUsd: number | null;
  /** As in `Spend`, for either side. */
  estimated?: boolean;
  /** This and what is optional below are absent from a match of release 0.1. */
  appVersion?: string;
  /** Absent for a game that has only one. */
  engine?: string;
  characters?: Pair<string>;
  /** At the end of each round that was finished. */
  finalHealth?: Pair<number>[];
  /** Absent when the game never opened. */
  framesPerStep?: number;
  /** Equal for two games that went the same way, from whichever sides. */
  fingerprint?: number;
  series: SeriesSlot | null;
  /** The user has taken it off the boards, so it reads as unrated. Never stored. */
  leftOut?: boolean;
}

/** Stored as it is. Only the game that made it reads its parts. */
export interface Recording {
  game: GameId;
  inputs: Uint8Array;
  /** The rules that `rulesVersion` names. Stored once, however many matches share them. */
  rules?: string;
  checksum?: string;
  /** Names a file in the data folder, which the disk quota may have removed. */
  video?: string | null;
}

export interface HealthSample {
  frame: number;
  health: Pair<number>;
}

export interface PromptChange {
  side: Side;
  frame: number;
  label: string;
}

export interface MatchRecord extends MatchSummary {
  identities: Pair<Identity>;
  /** The sampling settings that the provider was really sent. */
  sent: Pair<SentSettings | null>;
  stats: Pair<SideStats>;
  decisions: Decision[];
  /** A sample for each change of health. */
  timeline: HealthSample[];
  promptChanges: PromptChange[];
  /** Absent when neither fighter gave standing orders. */
  orderLog?: OrderEvent[];
  /** Null when the game never started. */
  recording: Recording | null;
}

export type SentSettings = Readonly<Record<string, string | number | boolean>>;

export type MatchStatus =
  | { state: 'preparing'; detail: string }
  | { state: 'playing' }
  | { state: 'paused' }
  /** For a late reply, or for room in the budget. */
  | { state: 'waiting'; side: Side; detail: string }
  | { state: 'retrying'; side: Side; detail: string; throttled: boolean }
  | { state: 'ended'; summary: MatchSummary; stats: Pair<SideStats> };

export type MatchEvent =
  | { type: 'status'; status: MatchStatus }
  | { type: 'round-started'; round: number }
  | { type: 'round-ended'; round: number; roundsWon: Pair<number> }
  /** A copy of a decision, sent when it starts and whenever more than its text changes. */
  | { type: 'decision'; decision: Decision }
  | { type: 'text'; decision: number; kind: 'reply' | 'reasoning'; text: string }
  | { type: 'move'; side: Side; move: Move; frame: number }
  /** One for every request, warm-ups and failures too. `total` is that side's for the match. */
  | { type: 'spend'; side: Side; spend: Spend; total: Spend }
  | { type: 'order'; event: OrderEvent }
  | { type: 'speed'; speed: number }
  | { type: 'prompt-changed'; change: PromptChange };

/** A running match as a newcomer to its events needs it. */
export interface MatchSnapshot {
  id: string;
  setup: MatchSetup;
  identities: Pair<Identity>;
  series: SeriesSlot | null;
  status: MatchStatus;
  speed: number;
  /** The latest ones. */
  decisions: Decision[];
  promptChanges: PromptChange[];
  /** Those in force. Empty for a fighter that gives none. */
  orders: Pair<readonly CountedOrder[]>;
  spend: Pair<Spend>;
}
