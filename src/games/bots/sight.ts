import type { Seat } from '../../main/match/player';
import { type FighterState, type GameState, otherSide } from '../../shared/game';
import type { Move } from '../../shared/moves';
import { renamed, STANDARD_ROLES } from '../standard-moves';

/** A bot that cannot see where the fighters are tries each range in turn, for a second at a time. */
const GUESSED_DISTANCES = { nearest: 60, step: 45, count: 4 };
/** The frames over which a speed is judged. */
const GLANCE_FRAMES = 4;
const TYPICAL_FIREBALL_SPEED = 4;
/** An impression of the opponent's habits fades over about this long. */
const MEMORY_FRAMES = 240;

/** What a bot makes of the game. It feels its own body at once, but sees the opponent late and allows for that. */
export interface Sight {
  me: FighterState;
  /** As they were a reaction time ago. */
  foe: FighterState;
  /** In pixels. */
  distance: number;
  /** Pixels a frame at which the opponent is coming nearer. */
  approach: number;
  /** The frames for which the opponent should still be unable to act. */
  foeBusy: number;
  /** The share of the time, of late, that the opponent has spent attacking rather than moving or guarding. */
  eagerness: number;
  lastAttack: Move | null;
  /** The frames until the nearest of the opponent's fireballs is level with the bot. */
  fireballFrames: number;
}

/** Holds the latest states, so that the bot can be shown an old one. */
export class DelayedView {
  private readonly states: GameState[] = [];
  private steps = 0;
  private eagerness = 0;
  private lastAttack: Move | null = null;
  private readonly lateSteps: number;
  private readonly glanceSteps: number;

  constructor(
    private readonly seat: Seat,
    reactionFrames: number,
  ) {
    this.lateSteps = Math.ceil(reactionFrames / seat.game.framesPerStep);
    this.glanceSteps = Math.ceil(GLANCE_FRAMES / seat.game.framesPerStep);
  }

  watch(): void {
    const { game, side } = this.seat;
    this.states[this.steps++ % this.capacity] = game.state;
    const { activity, attack } = this.stepsAgo(this.lateSteps).fighters[otherSide(side)];
    if (attack) this.lastAttack = this.standardName(attack);
    if (activity === 'hurt' || activity === 'down') return;
    this.eagerness += (((attack ? 1 : 0) - this.eagerness) * game.framesPerStep) / MEMORY_FRAMES;
  }

  forget(): void {
    this.steps = 0;
  }

  look(): Sight {
    const { side, game } = this.seat;
    const lateFrames = this.lateSteps * game.framesPerStep;
    const glanceFrames = this.glanceSteps * game.framesPerStep;
    const seen = this.stepsAgo(this.lateSteps);
    const earlier = this.stepsAgo(this.lateSteps + this.glanceSteps);
    const me = game.state.fighters[side];
    const other = seen.fighters[otherSide(side)];
    const attack = other.attack && this.standardName(other.attack);
    const foe = attack === other.attack ? other : { ...other, attack };
    const foeWasAt = earlier.fighters[otherSide(side)].x;
    const sight = {
      me,
      foe,
      distance: this.guessDistance(),
      approach: 0,
      foeBusy: Math.max(0, foe.busyFrames - lateFrames),
      eagerness: this.eagerness,
      lastAttack: this.lastAttack,
      fireballFrames: Number.POSITIVE_INFINITY,
    };
    if (me.x === null || foe.x === null) return sight;

    sight.approach = foeWasAt === null ? 0 : ((foeWasAt - foe.x) * me.facing) / glanceFrames;
    const travelled = foe.airborne || (foe.activity ?? 'free') === 'free' ? sight.approach * lateFrames : 0;
    sight.distance = Math.abs((foe.x - me.x) * me.facing - travelled);

    const ball = seen.fireballs?.find(({ owner, x }) => owner !== side && (x - (me.x ?? x)) * me.facing > 0);
    const ballBefore = ball && earlier.fireballs?.find(({ owner }) => owner !== side);
    if (ball) {
      const speed = Math.max(TYPICAL_FIREBALL_SPEED, Math.abs((ballBefore ?? ball).x - ball.x) / glanceFrames);
      sight.fireballFrames = Math.abs(ball.x - me.x) / speed - lateFrames;
    }
    return sight;
  }

  private standardName(attack: Move): Move {
    return renamed(attack, this.seat.game.characters[otherSide(this.seat.side)].roles, STANDARD_ROLES);
  }

  private guessDistance(): number {
    const { nearest, step, count } = GUESSED_DISTANCES;
    return nearest + step * (this.seat.game.state.timer % count);
  }

  private get capacity(): number {
    return this.lateSteps + this.glanceSteps + 1;
  }

  private stepsAgo(steps: number): GameState {
    return this.states[Math.max(0, this.steps - 1 - steps) % this.capacity] ?? this.seat.game.state;
  }
}
