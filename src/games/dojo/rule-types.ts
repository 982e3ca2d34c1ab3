import type { Move } from '../../shared/moves';
import type { AttackAction } from './state';

/** In pixels from the point between the feet, for a fighter who faces right. */
export interface Box {
  near: number;
  far: number;
  bottom: number;
  top: number;
}

/** One row of the move table. Speeds are in subpixels a frame. */
export interface MoveRow {
  name: string;
  /** What the feed and the opponent's prompt call it. */
  move: Move;
  action: AttackAction;

  stance: 'stand' | 'crouch' | 'air';
  /** Directions as on a number pad, for a fighter who faces right. */
  motion: readonly number[];
  /** `presses` of these pad bits must go down together. */
  buttons: number;
  presses: number;
  /** The super art that the match must have chosen, which makes the move cost a stock. 0 for other moves. */
  superArt: number;
  cost: number;
  /** On contact, a move that `cancels` can be cut short by one of a higher tier. */
  tier: number;
  cancels: boolean;

  /** The frames before the first active one. */
  startup: number;
  active: number;
  recovery: number;
  strikes: number;
  invulnerable: number;
  dodgesFireballs: boolean;
  /** Forward speed until recovery. */
  advance: number;
  /** Upward speed on the first active frame. */
  rise: number;
  /** Above 0, the box leaves the fighter as a fireball. */
  fireballSpeed: number;
  box: Box;

  /** A `low` must be blocked crouching and a `high` standing. A `throw` cannot be blocked. */
  guard: 'mid' | 'low' | 'high' | 'throw';
  /** These three are for each strike. */
  damage: number;
  chip: number;
  stun: number;
  hitStun: number;
  blockStun: number;
  /** The speed at which the opponent slides, or flies, away. */
  push: number;
  /** Above 0, the upward speed with which the opponent is knocked down. */
  launch: number;
  /** Meter for a hit. A block earns half of it, and a swing a quarter. */
  gain: number;
  /** From 1 to 4. It sets the hit-stop. */
  strength: number;
}

/** Everything that decides a match, as plain JSON, so that a replay can carry the rules that it was played by. */
export interface Rules {
  /** Raise this when code changes how a table plays, and keep the old way for tables with a lower number. */
  engine: number;
  health: number;
  maxStun: number;
  superArts: readonly { stockSize: number; maxStocks: number }[];
  frames: Readonly<Record<FrameRule, number>>;
  /** In subpixels a frame. */
  speeds: Readonly<Record<SpeedRule, number>>;
  pixels: Readonly<Record<PixelRule, number>>;
  /** Each hit of a combo does this many percent less than the last, down to the floor. */
  comboDecay: number;
  comboFloor: number;
  /**
   * An attack that ends a `run` which the fighter's last `memory` attacks already hold adds `rise` to their staleness,
   * and any other takes off `fall`. At 100 they deal `weaker` percent less and take `exposed` percent more, and a blow
   * with under `knockdownForce` percent left knocks nobody down. So a loop loses, whatever its moves.
   * Absent before engine 2.
   */
  repeats?:
    | {
        run: number;
        memory: number;
        rise: number;
        fall: number;
        weaker: number;
        exposed: number;
        knockdownForce: number;
      }
    | undefined;
  /**
   * So that no two matches open alike, the seed changes the distance by up to `spread` pixels more, moves both fighters
   * up to `shift` from the centre, and keeps each waiting for up to `delay` frames. Absent before engine 2.
   */
  opening?: { spread: number; shift: number; delay: number } | undefined;
  /** The first row that fits a press is the one that is played. */
  moves: readonly MoveRow[];
}

export const FRAME_RULES = [
  'intro',
  'outro',
  'slowMotion',
  /** How long a press waits for the fighter to be free. */
  'buffer',
  /** How far apart two presses may be and still count as together. */
  'chord',
  /** A motion may take this long for each of its directions. */
  'motionStep',
  /** How far into its recovery a move can be cancelled. */
  'cancel',
  'dashTaps',
  'dash',
  'jumpStart',
  'land',
  'parryWindow',
  'parryLockout',
  'parryStop',
  'parry',
  'hitStop',
  'hitStopPerStrength',
  'superFreeze',
  /** The hold, during which a throw can be escaped. */
  'throwHold',
  'throwRelease',
  'throwEscape',
  /** No throw connects this soon after a fighter recovers from a blow. */
  'throwProtection',
  'knockdown',
  'wakeUp',
  'dizzy',
  /** One point of stun wears off in this many frames. */
  'stunRecovery',
] as const;
type FrameRule = (typeof FRAME_RULES)[number];

export const SPEED_RULES = [
  'walkForward',
  'walkBack',
  'dashForward',
  'dashBack',
  'jumpAcross',
  'jumpUp',
  'gravity',
  'friction',
  /** The push of every strike of a move but its last, gentle so that the rest connect. */
  'carry',
  'escapePush',
  /** How a fighter falls when struck in the air, knocked out or made dizzy. */
  'fallAcross',
  'fallUp',
] as const;
type SpeedRule = (typeof SPEED_RULES)[number];

export const PIXEL_RULES = [
  /** The seed adds up to `startSpread` to the distance at which the fighters start. */
  'startDistance',
  'startSpread',
  'pushWidth',
  'pushHeight',
  'hurtHalfWidth',
  'standHeight',
  'crouchHeight',
  /** How far a jumper's legs are drawn up, which is what lets them clear a fireball. */
  'jumpTuck',
  /** An outstretched limb can be struck, all but this much of its tip. */
  'safeTip',
  /** Holding back blocks, rather than walks, when an attack is this near. */
  'threatRange',
] as const;
type PixelRule = (typeof PIXEL_RULES)[number];
