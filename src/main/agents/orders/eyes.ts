import { type FighterState, type GameState, otherSide } from '../../../shared/game';
import { type FrameData, factsOf, type MoveFacts } from '../../../shared/moves';
import type { Seat } from '../../match/player';

/** A fighter who cannot see where the two of them are tries each range in turn, for a second at a time. */
const GUESSED_DISTANCES = { nearest: 60, step: 45, count: 4 };
/** The frames over which a speed is judged. */
const GLANCE_FRAMES = 3;
/** A fireball strikes when its centre is this near to a fighter's. */
const FIREBALL_REACH = 38;
/** An attack that starts within this many frames of the chance to counts as straight away. */
const STRAIGHT_AWAY_FRAMES = 14;
/** The weight of the latest chance to attack in an impression of the opponent. */
const IMPRESSION_WEIGHT = 0.25;
const ATTACKS_REMEMBERED = 5;

const TYPICAL_STRIKE: FrameData = {
  startup: 8,
  active: 4,
  recovery: 18,
  reach: 95,
  speed: 0,
  damage: 15,
  guard: 'mid',
  invulnerable: false,
  dodgesFireballs: false,
  knocksDown: false,
  cancels: false,
};
const TYPICAL_FIREBALL: FrameData = { ...TYPICAL_STRIKE, startup: 14, active: 1, recovery: 36, speed: 4 };
const TYPICAL_JUMP_IN: FrameData = { ...TYPICAL_STRIKE, startup: 31, active: 8, recovery: 3, reach: 180, speed: 3.5 };

/** The move's own, or else what is typical of its kind. */
export function frameDataOr(facts: MoveFacts | undefined): FrameData {
  if (facts?.frameData) return facts.frameData;
  return facts?.kind === 'projectile' ? TYPICAL_FIREBALL : facts?.jumps ? TYPICAL_JUMP_IN : TYPICAL_STRIKE;
}

/** What a fighter makes of the game. It feels its own body at once, but sees the opponent late and allows for that. */
export interface Sight {
  /** As they were a reaction time ago. */
  foe: FighterState;
  /** What they were then attacking with. */
  attack: MoveFacts | undefined;
  /** In pixels, as it should be by now. */
  distance: number;
  /** Pixels a frame at which the opponent is coming nearer. */
  approach: number;
  /** The frames for which the opponent should still be unable to act. Below 0, for which they may have been acting. */
  foeBusy: number;
  /** The nearest that is coming this way: its gap in pixels, and its speed. */
  fireball: { gap: number; speed: number } | null;
  /** The share of their latest chances to attack that they took straight away. */
  eagerness: number;
  /** The distance within which one of their latest attacks would land too quickly to be seen coming. */
  threatRange: number;
}

/** Holds the latest states, so that a fighter can be shown an old one. */
export class Eyes {
  private readonly states: GameState[] = [];
  private steps = 0;
  private readonly lateSteps: number;
  private readonly glanceSteps: number;
  private freeFrames = 0;
  private eagerness = 0.5;
  private threats: number[] = [];
  private threatRange = TYPICAL_STRIKE.reach;

  constructor(
    private readonly seat: Seat,
    reactionFrames: number,
  ) {
    this.lateSteps = Math.ceil(reactionFrames / seat.game.framesPerStep);
    this.glanceSteps = Math.ceil(GLANCE_FRAMES / seat.game.framesPerStep);
  }

  /** Called once for each step. */
  watch(): void {
    const { game, side } = this.seat;
    this.states[this.steps++ % this.capacity] = game.state;
    const foe = this.stepsAgo(this.lateSteps).fighters[otherSide(side)];
    const before = this.stepsAgo(this.lateSteps + 1).fighters[otherSide(side)];
    const wasPrompt = this.freeFrames <= STRAIGHT_AWAY_FRAMES;
    if (foe.activity === 'attacking' && before.activity !== 'attacking' && !before.airborne) {
      if (wasPrompt) this.eagerness += (1 - this.eagerness) * IMPRESSION_WEIGHT;
      this.rememberThreat(this.attackOf(foe));
    }
    this.freeFrames = foe.busyFrames === 0 ? this.freeFrames + game.framesPerStep : 0;
    if (wasPrompt && this.freeFrames > STRAIGHT_AWAY_FRAMES) this.eagerness -= this.eagerness * IMPRESSION_WEIGHT;
  }

  /** Between rounds. The impression of the opponent stays. */
  forget(): void {
    this.steps = 0;
    this.freeFrames = 0;
  }

  look(): Sight {
    const { side, game } = this.seat;
    const lateFrames = this.lateSteps * game.framesPerStep;
    const glanceFrames = this.glanceSteps * game.framesPerStep;
    const seen = this.stepsAgo(this.lateSteps);
    const me = game.state.fighters[side];
    const foe = seen.fighters[otherSide(side)];
    const sight: Sight = {
      foe,
      attack: this.attackOf(foe),
      distance: GUESSED_DISTANCES.nearest + GUESSED_DISTANCES.step * (seen.timer % GUESSED_DISTANCES.count),
      approach: 0,
      foeBusy: foe.busyFrames - lateFrames - this.freeFrames,
      fireball: null,
      eagerness: this.eagerness,
      threatRange: this.threatRange,
    };
    if (me.x === null || foe.x === null) return sight;

    const earlier = this.stepsAgo(this.lateSteps + this.glanceSteps);
    const foeWasAt = earlier.fighters[otherSide(side)].x ?? foe.x;
    const carriesOn = foe.airborne || foe.activity === 'attacking' || (foe.activity ?? 'free') === 'free';
    sight.approach = carriesOn ? ((foeWasAt - foe.x) * me.facing) / glanceFrames : 0;
    const movingFrames = foe.busyFrames > 0 ? Math.min(lateFrames, foe.busyFrames) : lateFrames;
    sight.distance = Math.abs((foe.x - me.x) * me.facing - sight.approach * movingFrames);

    for (const ball of seen.fireballs ?? []) {
      if (ball.owner === side) continue;
      const { speed } = sight.attack?.kind === 'projectile' ? frameDataOr(sight.attack) : TYPICAL_FIREBALL;
      const gap = (me.x - ball.x) * ball.direction - FIREBALL_REACH - speed * lateFrames;
      const passed = gap < -2 * FIREBALL_REACH;
      if (!passed && gap < (sight.fireball?.gap ?? Infinity)) sight.fireball = { gap, speed };
    }
    return sight;
  }

  private rememberThreat(attack: MoveFacts | undefined): void {
    const { reach, speed, startup, guard } = frameDataOr(attack);
    const unseenFrames = Math.max(0, this.lateSteps * this.seat.game.framesPerStep + GLANCE_FRAMES - startup);
    const threat = guard === 'throw' ? 0 : reach + speed * (unseenFrames + startup / 2);
    this.threats = [...this.threats.slice(1 - ATTACKS_REMEMBERED), threat];
    this.threatRange = Math.max(...this.threats);
  }

  private attackOf({ attack }: FighterState): MoveFacts | undefined {
    return attack === null ? undefined : factsOf(this.seat.game.characters[otherSide(this.seat.side)].moves, attack);
  }

  private get capacity(): number {
    return this.lateSteps + this.glanceSteps + 1;
  }

  private stepsAgo(steps: number): GameState {
    return this.states[Math.max(0, this.steps - 1 - steps) % this.capacity] ?? this.seat.game.state;
  }
}
