import type { Decision } from '../../shared/match';
import type { Move } from '../../shared/moves';
import type { Pad } from '../../shared/pad';
import { MoveRunner } from '../match/move-runner';
import type { Seat } from '../match/player';

export interface TimedMove {
  move: Move;
  /** The frame by which it would have arrived had the game never paused, so that a pause gives nobody time to think. */
  earliestFrame: number;
}

export interface PlannedMove extends TimedMove {
  decision: Decision;
  /** When its request started, by the clock. */
  askedAt: number;
}

/** The moves that a model has asked for and not yet played. */
export class Plan<Planned extends TimedMove = PlannedMove> {
  private readonly runner: MoveRunner;
  private queue: Planned[] = [];

  constructor(
    private readonly seat: Seat,
    private readonly onTaken: (planned: Planned, started: boolean) => void,
  ) {
    this.runner = new MoveRunner(seat);
  }

  /** The fighter could start a move now. */
  get free(): boolean {
    return this.runner.ready;
  }

  get empty(): boolean {
    return this.queue.length === 0;
  }

  get framesLeft(): number {
    return this.queue.reduce(
      (frames, { move }) => frames + this.seat.game.moveFrames(move, this.seat.side),
      this.runner.framesLeft,
    );
  }

  add(planned: Planned): void {
    this.queue.push(planned);
  }

  nextPad(frame: number): Pad {
    while (this.runner.ready) {
      const next = this.queue[0];
      if (!next || next.earliestFrame > frame) break;
      this.queue.shift();
      // An earlier move of the plan may have spent the meter.
      const possible = this.seat.game.possibleMoves(this.seat.side).includes(next.move);
      if (possible) this.runner.start(next.move);
      this.onTaken(next, possible);
    }
    return this.runner.nextPad();
  }

  withdraw(this: Plan, decision: Decision): void {
    this.queue = this.queue.filter((planned) => planned.decision !== decision);
  }

  /** The move in progress is played to its end. */
  dropQueued(): void {
    this.queue = [];
  }

  clear(): void {
    this.dropQueued();
    this.runner.cancel();
  }
}
