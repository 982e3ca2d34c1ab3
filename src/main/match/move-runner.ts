import type { Move } from '../../shared/moves';
import { NEUTRAL, type Pad } from '../../shared/pad';
import type { Seat } from './player';

/** Feeds one move's inputs to the game, whole and in order. */
export class MoveRunner {
  private inputs: readonly Pad[] = [];
  private position = 0;
  private moveFrames = 0;

  constructor(private readonly seat: Seat) {}

  get running(): boolean {
    return this.position < this.inputs.length;
  }

  /** The last move's inputs are all in, and the fighter can act. */
  get ready(): boolean {
    return !this.running && this.busyFrames === 0;
  }

  /** The best guess at the frames until `ready`. */
  get framesLeft(): number {
    if (!this.running) return this.busyFrames;
    return Math.max(this.busyFrames, this.moveFrames - this.position * this.seat.game.framesPerStep);
  }

  start(move: Move): void {
    const { game, side } = this.seat;
    this.inputs = game.startMove(side, move);
    this.position = 0;
    this.moveFrames = game.moveFrames(move, side);
    this.seat.onMove(move);
  }

  nextPad(): Pad {
    return this.running ? (this.inputs[this.position++] ?? NEUTRAL) : NEUTRAL;
  }

  cancel(): void {
    this.position = this.inputs.length;
  }

  private get busyFrames(): number {
    return this.seat.game.state.fighters[this.seat.side].busyFrames;
  }
}
