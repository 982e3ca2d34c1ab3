import { type FighterState, type GameState, otherSide } from '../../../shared/game';
import { factsOf, type MoveFacts } from '../../../shared/moves';
import type { Seat } from '../../match/player';
import { frameDataOr, TYPICAL_FIREBALL, TYPICAL_JUMP_IN } from './frame-data';
import { chanceOf, type Expected, Rhythm } from './rhythm';

/** A fighter who cannot see where the two of them are tries each range in turn, for a second at a time. */
const GUESSED_DISTANCES = { nearest: 60, step: 45, count: 4 };
/** The frames over which a speed is judged. */
const GLANCE_FRAMES = 3;
/** A fireball strikes when its centre is this near to a fighter's. */
const FIREBALL_REACH = 38;
/** An attack shows about this long after its first input. */
const INPUT_FRAMES = 2;
/** A fireball that is this likely is treated as thrown. */
const SURE = 0.7;

export interface Reflexes {
  /** How late it sees its opponent. */
  reactionFrames: number;
  /** How long it stands, once free to act, before it does. */
  hesitationFrames: number;
  /** It learns the opponent's rhythm, and so guards against what it cannot see in time. */
  anticipates: boolean;
}

/** A practised person's. Every model has these. */
export const QUICK: Reflexes = { reactionFrames: 15, hesitationFrames: 0, anticipates: true };

/** What a fighter makes of the game. It feels its own body at once, but sees the opponent late and allows for that. */
export interface Sight {
  /** As they were a reaction time ago. */
  foe: FighterState;
  /** What they were then attacking with. */
  attack: MoveFacts | undefined;
  /** In pixels: to where they were seen, and to where they should be by now. */
  seenDistance: number;
  distance: number;
  /** Pixels a frame at which the opponent is coming nearer. */
  approach: number;
  /** The frames for which the opponent should still be unable to act. Below 0, for which they may have been acting. */
  foeBusy: number;
  /** The nearest that is coming this way: the pixels that it has left to fly, and its speed. */
  fireball: { gap: number; speed: number } | null;
  expected: readonly Expected[];
}

/** Holds the latest states, so that a fighter can be shown an old one. */
export class DelayedView {
  private readonly states: GameState[] = [];
  private readonly rhythm = new Rhythm();
  private readonly lateSteps: number;
  private readonly glanceSteps: number;
  private steps = 0;
  /** What the opponent did while they were last free to act. */
  private wait = 0;
  private advance = 0;

  constructor(
    private readonly seat: Seat,
    private readonly reflexes: Reflexes,
  ) {
    this.lateSteps = Math.ceil(reflexes.reactionFrames / seat.game.framesPerStep);
    this.glanceSteps = Math.ceil(GLANCE_FRAMES / seat.game.framesPerStep);
  }

  /** Called once for each step. */
  watch(): void {
    const { game } = this.seat;
    this.states[this.steps++ % this.capacity] = game.state;
    if (this.steps <= this.lateSteps || !this.reflexes.anticipates) return;
    const foe = this.foeAgo(this.lateSteps);
    const before = this.foeAgo(this.lateSteps + 1);
    if (foe.busyFrames === 0) {
      if (before.busyFrames > 0) this.startWaiting();
      this.wait += game.framesPerStep;
      this.advance += ((foe.x ?? 0) - (before.x ?? foe.x ?? 0)) * foe.facing;
    } else if (foe.activity === 'attacking' && before.activity !== 'attacking' && before.activity !== 'recovering') {
      this.rhythm.add({ move: this.attackOf(foe), wait: this.wait, advance: this.advance });
    }
  }

  /** Between rounds. What it has learnt of the opponent stays. */
  forget(): void {
    this.steps = 0;
    this.startWaiting();
  }

  look(): Sight {
    const { side, game } = this.seat;
    const lateFrames = Math.min(this.lateSteps, this.steps - 1) * game.framesPerStep;
    const seen = this.stepsAgo(this.lateSteps);
    const me = game.state.fighters[side];
    const foe = this.foeAgo(this.lateSteps);
    const waited = foe.busyFrames === 0 ? this.wait : 0;
    const foeBusy = foe.busyFrames - lateFrames - waited;
    const guess = GUESSED_DISTANCES.nearest + GUESSED_DISTANCES.step * (seen.timer % GUESSED_DISTANCES.count);
    const sight: Sight = {
      foe,
      attack: this.attackOf(foe),
      seenDistance: guess,
      distance: guess,
      approach: 0,
      foeBusy,
      fireball: null,
      expected: this.rhythm.expect(waited, foeBusy - INPUT_FRAMES),
    };
    if (me.x === null || foe.x === null) return sight;

    const foeWasAt = this.foeAgo(this.lateSteps + this.glanceSteps).x ?? foe.x;
    const carriesOn = foe.airborne || foe.activity === 'attacking' || (foe.activity ?? 'free') === 'free';
    sight.approach = carriesOn ? ((foeWasAt - foe.x) * me.facing) / (this.glanceSteps * game.framesPerStep) : 0;
    // A jump's first frames, or a shove as it passes, would make it look slower than any jump is.
    if (foe.airborne && foe.activity === 'free') sight.approach = Math.sign(sight.approach) * TYPICAL_JUMP_IN.speed;
    const movingFrames = foe.busyFrames > 0 ? Math.min(lateFrames, foe.busyFrames) : lateFrames;
    sight.distance = Math.abs((foe.x - me.x) * me.facing - sight.approach * movingFrames);
    sight.seenDistance = foe.busyFrames > 0 ? sight.distance : Math.abs(foe.x - me.x);

    for (const ball of seen.fireballs ?? []) {
      if (ball.owner === side) continue;
      const { speed } = sight.attack?.kind === 'projectile' ? frameDataOr(sight.attack) : TYPICAL_FIREBALL;
      const gap = (me.x - ball.x) * ball.direction - FIREBALL_REACH - speed * lateFrames;
      const passed = gap < -2 * FIREBALL_REACH;
      if (!passed && gap < (sight.fireball?.gap ?? Infinity)) sight.fireball = { gap, speed };
    }
    sight.fireball ??= fireballToCome(sight, lateFrames);
    return sight;
  }

  private startWaiting(): void {
    this.wait = 0;
    this.advance = 0;
  }

  private attackOf({ attack }: FighterState): MoveFacts | undefined {
    return attack === null ? undefined : factsOf(this.seat.game.characters[otherSide(this.seat.side)].moves, attack);
  }

  private get capacity(): number {
    return this.lateSteps + this.glanceSteps + 1;
  }

  private foeAgo(steps: number): FighterState {
    return this.stepsAgo(steps).fighters[otherSide(this.seat.side)];
  }

  private stepsAgo(steps: number): GameState {
    return this.states[Math.max(0, this.steps - 1 - steps) % this.capacity] ?? this.seat.game.state;
  }
}

/** One that they were seen to wind up, or are all but sure to throw. */
function fireballToCome({ foe, attack, distance, expected }: Sight, lateFrames: number): Sight['fireball'] {
  const flying = (move: MoveFacts | undefined, startsIn: number): Sight['fireball'] => {
    const { startup, reach, speed } = frameDataOr(move);
    return { gap: distance - reach + speed * (startsIn + startup), speed };
  };
  if (attack?.kind === 'projectile' && foe.activity === 'attacking') {
    const { startup, active, recovery } = frameDataOr(attack);
    return flying(attack, foe.busyFrames - lateFrames - startup - active - recovery + 1);
  }
  const first = expected.findLast(({ move }) => move?.kind === 'projectile');
  if (!first) return null;
  const alike = ({ move, startsIn }: Expected): boolean =>
    move?.kind === 'projectile' && Math.abs(startsIn - first.startsIn) <= GLANCE_FRAMES;
  return first.startsIn < lateFrames && chanceOf(expected, alike) > SURE ? flying(first.move, first.startsIn) : null;
}
