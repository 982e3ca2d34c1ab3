import type { DrillResult } from './drills';
import type { Problem } from './errors';
import type { Entry, PromptVersion, View } from './fighter';
import type { GameFrame } from './game';
import type { Decision, MatchOptions, RenderedPrompt, Situation, Spend } from './match';
import type { MoveSet } from './moves';
import type { CompiledPrompt } from './prompts/template';
import { turnForView } from './prompts/vision';

export const MAX_TRIAL_MODELS = 4;

export interface StoredDecision {
  matchId: string;
  /** The decision's index. */
  decision: number;
}

/** A moment that a prompt can be previewed and tried in. */
export interface Scene {
  title: string;
  situation: Situation;
  moveSet: MoveSet;
  /** Null when the match's video is gone. */
  frame: GameFrame | null;
  /** How a model that sees the picture is told which fighter it is. */
  appearance: string;
}

export function renderScene(prompt: CompiledPrompt, { situation, appearance }: Scene, view: View): RenderedPrompt {
  const { system, turn } = prompt.render(situation);
  return { system, turn: turnForView(turn, view, appearance) };
}

export interface DrillsRequest {
  models: Entry[];
  /** The draft, and what it is compared with. */
  prompts: PromptVersion[];
}

/** `model` and `prompt` are places in the request's lists. */
export interface DrillNews {
  model: number;
  prompt: number;
  /** One of these. */
  outcome: { answered?: number; result?: DrillResult; problem?: Problem };
}

export interface TrialRequest extends DrillsRequest {
  /** A preset's place, or a stored decision. */
  scene: number | StoredDecision;
}

export type TrialAnswer = Spend &
  Pick<Decision, 'reply' | 'reasoning' | 'moves' | 'orders' | 'rejected' | 'refusal' | 'firstMoveMs' | 'totalMs'>;

/** `model` and `prompt` are places in the request's lists. */
export interface TrialCell {
  model: number;
  prompt: number;
  outcome: { answer: TrialAnswer } | { problem: Problem };
}

/** A model with one prompt and its settings, which has matches or drills that a coach can read. */
export interface CoachableFighter {
  key: string;
  name: string;
  promptLabel: string;
}

export interface Proposal {
  /** The fighter as it fought. */
  fighter: Entry;
  /** For a duel in the conditions of its latest match. */
  options: MatchOptions;
  original: PromptVersion;
  revised: PromptVersion;
  /** The coach's reasons. */
  notes: string;
  /** What the coach was shown. */
  report: string;
  spend: Spend;
}
