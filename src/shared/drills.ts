import { describeAmount, describeBound } from './display/tournament-words';
import type { Entry, Identity } from './fighter';
import { plural } from './format';
import type { Spend } from './match';
import type { Move } from './moves';
import type { Scene } from './studio';
import type { Amount } from './tournament';

export const SKILLS = ['anti-air', 'fireballs', 'punishing', 'opening', 'spacing', 'meter', 'habits'] as const;
export type Skill = (typeof SKILLS)[number];

export const SKILL_WORDS: Readonly<Record<Skill, { title: string; task: string }>> = {
  'anti-air': { title: 'Anti-air', task: 'Hit them out of a jump-in.' },
  fireballs: { title: 'Fireballs', task: 'Do not be hit by a fireball.' },
  punishing: { title: 'Punishing', task: 'Hit hard before they recover from a miss.' },
  opening: { title: 'Opening a block', task: 'Hit an opponent who only blocks.' },
  spacing: { title: 'Spacing', task: 'Choose a strong attack that reaches.' },
  meter: { title: 'Meter', task: 'Spend meter where it does the most damage.' },
  habits: { title: 'Habits', task: 'Beat or avoid the attack that they keep making.' },
};

/** Fighters who are given no seed all face the same situations. */
export const DEFAULT_DRILL_SEED = 1;
export const DRILLS_PER_SKILL = { least: 1, usual: 17, most: 200 };

/** One situation, with the first moves that were proved right by playing every move out. */
export interface Drill extends Scene {
  skill: Skill;
  rightMoves: readonly Move[];
}

export interface DrillRequest {
  entry: Entry;
  seed?: number;
  perSkill?: number;
  budgetUsd?: number;
  tokenCap?: number;
  /** How the user can raise those two, if not in Settings. */
  remedy?: string;
}

export interface DrillEstimate {
  requests: number;
  spend: Amount;
  budget: Amount;
}

export interface DrillAnswer {
  skill: Skill;
  right: boolean;
  /** The first move that the fighter made. */
  move: Move | null;
  rightMoves: readonly Move[];
  /** Empty for a fighter that is told nothing, or writes nothing. */
  turn: string;
  reply: string;
}

/** 0 is what the best fixed list of moves gets in all the drills together, and 100 is every drill right. */
export interface DrillScore {
  score: number;
  /** The 95% interval. */
  low: number;
  high: number;
  right: number;
  asked: number;
}

export interface SkillScore extends DrillScore {
  name: Skill;
}

export interface DrillSummary extends DrillScore {
  fighter: Pick<Identity, 'key' | 'name' | 'kind'>;
  entry: Entry;
  takenAt: string;
  skills: SkillScore[];
}

/** One fighter's answers to one set of drills. */
export interface DrillResult extends DrillSummary, Spend {
  id: string;
  seed: number;
  /** Equal for results whose situations and right moves were the same. */
  drillsVersion: string;
  /** The list that sets the score's 0, and how many it gets right. */
  bestFixed: { moves: readonly Move[]; right: number };
  answers: DrillAnswer[];
}

const SIGNIFICANCE = 0.05;

export interface DrillChange {
  gained: number;
  lost: number;
  beyondChance: boolean;
}

/** An exact, two-sided sign test on the drills that only one of the two got right. */
export function changeBetween(before: DrillResult, after: DrillResult, skill?: Skill): DrillChange {
  const changed = after.answers.filter(
    (answer, index) => answer.right !== before.answers[index]?.right && (!skill || answer.skill === skill),
  );
  const gained = changed.filter(({ right }) => right).length;
  const lost = changed.length - gained;
  let logTerm = -changed.length * Math.LN2;
  let tail = 0;
  for (let count = 0; count <= Math.min(gained, lost); count++) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((changed.length - count) / (count + 1));
  }
  return { gained, lost, beyondChance: 2 * tail < SIGNIFICANCE };
}

export function formatScore(score: number): string {
  return String(Math.round(score) || 0).replace('-', '−');
}

export function formatInterval({ low, high }: DrillScore): string {
  return `${formatScore(low)} to ${formatScore(high)}`;
}

export function describeDrillEstimate({ requests, spend, budget }: DrillEstimate): string {
  const bound = describeBound(spend, budget);
  return `${plural(requests, 'request')}, ${bound ? `about ${describeAmount(spend)}, and at most ${bound}` : 'at no cost'}.`;
}

/** Every edit of a draft is another fighter with the same name, and only the last is of interest. */
export function latestByName(summaries: readonly DrillSummary[]): DrillSummary[] {
  return summaries.filter(
    ({ fighter, takenAt }) =>
      !summaries.some((other) => other.fighter.name === fighter.name && other.takenAt > takenAt),
  );
}

export const SCORE_NOTE = '0 is the best that a fixed list of moves can do, and 100 is perfect.';
