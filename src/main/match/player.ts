import type { Side } from '../../shared/game';
import type { Move } from '../../shared/moves';
import type { Pad } from '../../shared/pad';
import type { ReadonlyGame } from './game';

/** A player's place in a match. */
export interface Seat {
  readonly side: Side;
  readonly game: ReadonlyGame;
  /** Tells the feed and the statistics that a move has started. */
  onMove(move: Move): void;
}

export interface Player {
  /** Called before each `poll`. A player that must wait for something holds the game from here. */
  think?(): void;
  /** Called once for each step of a round. Synchronous, so that no player can delay a frame. */
  poll(): Pad;
  /** Drops whatever was planned. */
  endRound(): void;
}
