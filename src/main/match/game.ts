import type { GameFrame, GameState, Pair, Side } from '../../shared/game';
import type { MatchOptions, Recording } from '../../shared/match';
import type { Move } from '../../shared/moves';
import type { Pad } from '../../shared/pad';

/** One match of one game. */
export interface Game {
  /** A fresh object after each step, so a reader may keep it. */
  readonly state: GameState;
  /** How many frames one `step` plays. Fixed for the match. */
  readonly framesPerStep: number;
  /** The moves that this game can play and that the fighter's meter allows now. */
  possibleMoves(side: Side): readonly Move[];
  /** The pads for a move that starts now, one for each step, for the way the fighter faces now. */
  startMove(side: Side, move: Move): readonly Pad[];
  /** Frames from a move's first input until the fighter is free, if nothing interrupts it. */
  moveFrames(move: Move): number;
  /** Throws, or rejects, when the engine fails. */
  step(pads: Pair<Pad>): void | Promise<void>;
  frame(): GameFrame;
  /** How to spot a fighter in the picture, such as "the fighter in the red gi". */
  appearance(side: Side): string;
  /** Called exactly once, however the match ends. Never rejects. */
  close(): Promise<Recording>;
}

export interface GameRequest extends MatchOptions {
  matchId: string;
  seed: number;
  /** Aborts the wait for an engine. */
  signal: AbortSignal;
  onProgress(detail: string): void;
}

export interface GameProvider {
  readonly rulesVersion: string;
  /** How many matches can run at once. */
  capacity(): number;
  /** Rejects with a RingsideError that carries the remedy. */
  open(request: GameRequest): Promise<Game>;
}

export interface Picture {
  bytes: Uint8Array;
  mediaType: 'image/jpeg' | 'image/png';
}

/** Draws and compresses away from the game loop. */
export interface PictureEncoder {
  encode(frame: GameFrame): Promise<Picture>;
}
