import type { MatchOptions } from '../../../shared/match';
import { directionPad, expandInputs } from '../../../shared/move-inputs';
import { type Move, moveNames } from '../../../shared/moves';
import { type Facing, NEUTRAL, type Pad } from '../../../shared/pad';
import { inputsOf } from '../../standard-moves';
import { FORWARD_MEMORY_FRAMES, FRAMES_AFTER_INPUTS, KEN } from '../characters/characters';
import { held } from '../characters/commands';
import type { PlayerObservation } from './engine/protocol';

type SuperArt = MatchOptions['superArt'];

/** The other power moves need two punches at once, for which the engine has no action. */
const PLAIN_MOVES = moveNames(KEN.moves.filter(({ power }) => !power));
const MOVES_WITH_STOCK: readonly Move[] = [...PLAIN_MOVES, 'Super Art'];

/** `frames` includes the freeze at the start. */
const SUPER_ARTS = {
  1: { stocks: 2, stockSize: 112, frames: 129 },
  2: { stocks: 1, stockSize: 104, frames: 148 },
  3: { stocks: 3, stockSize: 80, frames: 124 },
} as const;

const KNOCKDOWNS: readonly Move[] = ['Sweep', 'Throw', 'Megapunch', 'Super Art'];
const MAX_CHIP_DAMAGE = 4;
const HIT_STOP_FRAMES = 10;
const HIT_STUN_FRAMES = 24;
const KNOCKDOWN_FRAMES = 95;

export function possibleMoves({ superStocks }: PlayerObservation): readonly Move[] {
  return superStocks > 0 ? MOVES_WITH_STOCK : PLAIN_MOVES;
}

export function meterPercent({ superStocks, superBar }: PlayerObservation, superArt: SuperArt): number {
  const { stocks, stockSize } = SUPER_ARTS[superArt];
  return Math.min(100, Math.floor((100 * (superStocks * stockSize + superBar)) / (stocks * stockSize)));
}

/** One fighter for one round: his inputs, and an estimate of when he can act, which the engine does not report. */
export class Ken {
  busyFrames = 0;
  private move: Move | null = null;
  private framesSinceForward = FORWARD_MEMORY_FRAMES;

  constructor(
    private readonly superArt: SuperArt,
    private readonly framesPerStep: number,
  ) {}

  start(move: Move, facing: Facing): Pad[] {
    const waitFrames = move === 'Fireball' ? Math.max(0, FORWARD_MEMORY_FRAMES - this.framesSinceForward) : 0;
    const wait = new Array<Pad>(Math.ceil(waitFrames / this.framesPerStep)).fill(NEUTRAL);
    this.move = move;
    this.busyFrames = wait.length * this.framesPerStep + this.moveFrames(move);
    return [...wait, ...this.padsOf(move, facing)];
  }

  moveFrames(move: Move): number {
    const after = move === 'Super Art' ? SUPER_ARTS[this.superArt].frames : (FRAMES_AFTER_INPUTS[move] ?? 0);
    return this.padsOf(move, 1).length * this.framesPerStep + after;
  }

  played(pad: Pad, facing: Facing): void {
    this.framesSinceForward = pad & directionPad(6, facing) ? 0 : this.framesSinceForward + this.framesPerStep;
    this.busyFrames = Math.max(0, this.busyFrames - this.framesPerStep);
    if (this.busyFrames === 0) this.move = null;
  }

  /** A hit ends the victim's own move, and freezes an attacker who is in reach. */
  hitBy(attacker: Ken, damage: number): void {
    const floored = damage > MAX_CHIP_DAMAGE && attacker.move !== null && KNOCKDOWNS.includes(attacker.move);
    this.busyFrames = floored ? KNOCKDOWN_FRAMES : HIT_STUN_FRAMES;
    if (attacker.move && attacker.move !== 'Fireball') attacker.busyFrames += HIT_STOP_FRAMES;
    this.move = null;
  }

  private padsOf(move: Move, facing: Facing): Pad[] {
    return expandInputs(held(inputsOf(move, this.superArt)), facing, this.framesPerStep);
  }
}
