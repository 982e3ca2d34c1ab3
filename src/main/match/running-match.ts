import type { HumanInput } from '../../shared/controls';
import type { Entry, Identity, PromptVersion } from '../../shared/fighter';
import type { GameFrame, GameState, Side } from '../../shared/game';
import type { MatchEvent, MatchRecord, MatchSetup, MatchSnapshot, SeriesSlot } from '../../shared/match';
import type { Settings } from '../../shared/settings';
import type { Budget } from './budget';

export interface MatchRequest extends MatchSetup {
  series?: SeriesSlot;
  /** Someone is watching, so play at 60 frames a second even where the result would be the same flat out. */
  watched?: boolean;
  /** From 0.25 to 1. Anything but 1 keeps the match off the boards. */
  speed?: number;
  /** In place of those in the settings. */
  limits?: Partial<Pick<Settings, 'matchBudgetUsd' | 'matchTokenCap'>>;
  /** Of whatever the match is part of. It holds beside the match's own limits. */
  budget?: Budget;
}

export interface RunningMatch {
  readonly id: string;
  /** Resolves once the match is stored, void or not. Rejects only if it could not be stored. */
  readonly done: Promise<MatchRecord>;
  snapshot(): MatchSnapshot;
  /** Each returns the way to unsubscribe. */
  subscribe(listener: (event: MatchEvent) => void): () => void;
  onStep(listener: () => void): () => void;
  /** Null until the game has opened. */
  frame(): GameFrame | null;
  state(): GameState | null;
  setPaused(paused: boolean): void;
  /** Retries the requests in flight, whose delay is no longer the models' own. */
  askAgain(cause: string): void;
  stop(): void;
  setSpeed(speed: number): void;
  /** Applies from that side's next decision. Throws a UsageError for a faulty template. */
  setPrompt(side: Side, prompt: PromptVersion): void;
  input(side: Side, input: HumanInput): void;
}

export interface Arena {
  /** Throws a UsageError for a faulty specification, setting or template. */
  identify(entry: Entry): Identity;
  /** Throws as `identify` does. No event is sent before the caller can subscribe. */
  start(request: MatchRequest): RunningMatch;
  running(): RunningMatch[];
  /** A running match, or the latest fight. */
  find(id: string): RunningMatch | undefined;
  /** The latest match outside any series. It is kept after its end, so that a late watcher still sees the result. */
  latestFight(): RunningMatch | undefined;
}

export interface MatchStore {
  /** Stores all of the match, durably, or none of it. */
  save(record: MatchRecord): Promise<void>;
}
