import type { HumanInput } from '../../../shared/controls';
import { type FighterState, otherSide } from '../../../shared/game';
import type { Move } from '../../../shared/moves';
import { NEUTRAL, PAD, type Pad } from '../../../shared/pad';
import { MoveRunner } from '../move-runner';
import type { Player, Seat } from '../player';

const DIRECTIONS = PAD.up | PAD.down | PAD.left | PAD.right;
/** Enough for a super art's motion between two steps. Any more would only be felt as lag. */
const MAX_QUEUED_PADS = 8;
/** How long a one-button special waits for the fighter to be free. */
const SPECIAL_PATIENCE_FRAMES = 20;

interface HumanPlayer extends Player {
  input(input: HumanInput): void;
}

class Human implements HumanPlayer {
  private readonly runner: MoveRunner;
  /** Changes that the game has yet to see, one for each step, so that no tap is lost between two. */
  private queue: Pad[] = [];
  private held = NEUTRAL;
  private special: { move: Move; patience: number } | null = null;
  private announced: Move | null = null;
  private before: FighterState | null = null;

  constructor(private readonly seat: Seat) {
    this.runner = new MoveRunner(seat);
  }

  input({ pad, special }: HumanInput): void {
    if (this.seat.game.state.phase !== 'fight') {
      this.held = pad;
      return;
    }
    const move = special && this.seat.game.characters[this.seat.side].roles[special];
    if (move) this.special = { move, patience: SPECIAL_PATIENCE_FRAMES };
    const last = this.queue.at(-1) ?? this.held;
    if (pad === last) return;
    const changed = pad ^ last;
    const changedBefore = last ^ (this.queue.at(-2) ?? this.held);
    // Buttons that change between the same two steps go in together, as long as that undoes no other change.
    if ((changed & (DIRECTIONS | changedBefore)) === 0) this.queue.pop();
    if (this.queue.push(pad) > MAX_QUEUED_PADS) this.queue.shift();
  }

  poll(): Pad {
    this.announceAttack();
    if (!this.runner.running) this.trySpecial();
    if (this.runner.running) return this.runner.nextPad();
    this.held = this.queue.shift() ?? this.held;
    return this.held;
  }

  endRound(): void {
    this.held = this.queue.at(-1) ?? this.held;
    this.queue = [];
    this.special = null;
    this.runner.cancel();
  }

  private trySpecial(): void {
    if (!this.special) return;
    const { game, side } = this.seat;
    const { move } = this.special;
    const { activity } = game.state.fighters[otherSide(side)];
    const mayCancel =
      game.state.fighters[side].activity === 'attacking' && (activity === 'hurt' || activity === 'blocking');
    this.special.patience -= game.framesPerStep;
    if ((this.runner.ready || mayCancel) && game.possibleMoves(side).includes(move)) {
      this.runner.start(move);
      this.announced = move;
      this.special = null;
    } else if (this.special.patience <= 0) {
      this.special = null;
    }
  }

  /** A model is told its opponent's last moves, so attacks made by hand are named too. */
  private announceAttack(): void {
    const now = this.seat.game.state.fighters[this.seat.side];
    const { before } = this;
    this.before = now;
    if (now.attack === null || now.activity !== 'attacking') return;
    if (before?.activity === 'attacking' && before.attack === now.attack) return;
    if (now.attack !== this.announced) this.seat.onMove(now.attack);
    this.announced = null;
  }
}

export function createHumanPlayer(seat: Seat): HumanPlayer {
  return new Human(seat);
}
