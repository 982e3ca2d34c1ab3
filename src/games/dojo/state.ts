import type { Facing } from '../../shared/pad';

/** Positions and speeds are integers, in this fraction of a pixel. */
export const SUBPIXELS = 16;

/** In pixels. x is 0 at the centre of the stage, so that a mirror image is a change of sign. */
export const STAGE = {
  halfWidth: 384,
  /** A body's centre stops this far from a wall. */
  wallMargin: 28,
  /** The fighters are never further apart, so one screen can hold both. */
  maxDistance: 320,
} as const;

/** How an attack looks. Several rows of the move table may share one. */
export const ATTACK_ACTIONS = [
  'light-punch',
  'medium-punch',
  'heavy-punch',
  'light-kick',
  'medium-kick',
  'heavy-kick',
  'crouch-punch',
  'crouch-light-kick',
  'crouch-medium-kick',
  'sweep',
  'jump-punch',
  'jump-kick',
  /** The reach for a throw. One that connects becomes `throwing`. */
  'throw',
  /** The ball leaves on the first active frame. */
  'fireball',
  'mega-fireball',
  /** Rises while active, and falls and lands while recovering. */
  'uppercut',
  'super-uppercut',
  'hurricane',
  /** Super art 1: uppercuts that advance along the ground. */
  'uppercut-rush',
  /** Super art 2: one spinning uppercut, straight up. */
  'uppercut-spiral',
  /** Super art 3: a flurry of advancing kicks. */
  'kick-rush',
] as const;
export type AttackAction = (typeof ATTACK_ACTIONS)[number];

export const BODY_ACTIONS = [
  'intro',
  'idle',
  'walk-forward',
  'walk-back',
  'crouch',
  /** The crouch before take-off. */
  'jump-start',
  'jump',
  'land',
  'dash-forward',
  'dash-back',
  /** A block is shown while holding back under threat (with no length), and when it is struck. */
  'block-high',
  'block-low',
  'parry-high',
  'parry-low',
  'hit-high',
  /** Struck while crouching. */
  'hit-low',
  /** Holds the opponent through `startup`, then hurls them. */
  'throwing',
  /** Held. Ends in `launched` or `throw-escape`. */
  'thrown',
  'throw-escape',
  /** Falling helplessly. Ends in `knockdown` or `ko`. */
  'launched',
  'knockdown',
  'wake-up',
  'dizzy',
  /** Lying on the floor with no health. */
  'ko',
  'win',
  /** Still standing, but behind or level when time ran out. */
  'lose',
] as const;
export type Action = AttackAction | (typeof BODY_ACTIONS)[number];

export interface DojoFighter {
  /** The point between the feet, in subpixels. y is the height above the floor. A body is about 96 pixels tall. */
  x: number;
  y: number;
  /** Subpixels a frame, along the same axes. */
  vx: number;
  vy: number;
  facing: Facing;
  action: Action;
  /** Frames since the action began, from 0. It stands still during hit-stop and a super freeze. */
  actionFrame: number;
  /**
   * The action's parts, in frames. Other actions than attacks keep their whole length in `recovery`, which is 0 when
   * they have no set length. A move that ends in the air holds its last frame until it lands.
   */
  startup: number;
  active: number;
  recovery: number;
  /** How many times the attack strikes, at even intervals through `active`. */
  strikes: number;
  health: number;
  /** Up to `stockSize * maxStocks`. */
  meter: number;
  /** Up to `maxStun`, which makes the fighter dizzy. */
  stun: number;
  /** The hits that this fighter has landed without the opponent recovering. Back to 0 when they recover. */
  combo: number;
  /** The health before the combo being taken, and the frame of its latest hit: enough to draw trailing damage. */
  healthBeforeCombo: number;
  lastHurtFrame: number;
  wins: number;
}

export interface DojoFireball {
  owner: 0 | 1;
  /** The centre, in subpixels. */
  x: number;
  y: number;
  vx: number;
  /** Frames since it was thrown. */
  age: number;
  /** It was paid for with meter. */
  mega: boolean;
}

export type ImpactKind =
  | 'hit'
  | 'block'
  | 'parry'
  /** Two fireballs met. */
  | 'clash'
  | 'grab'
  | 'throw-escape'
  /** A body hit the floor. */
  | 'fall'
  | 'ko'
  | 'dizzy'
  /** An attack began that is part of a loop. */
  | 'stale'
  /** An attack's first active frame, whether or not it connects. */
  | 'swing'
  | 'fireball'
  | 'super'
  | 'jump'
  | 'land'
  | 'dash';

/** Something to flash, shake or sound. */
export interface Impact {
  kind: ImpactKind;
  /** The state's `frame` when it first appeared. */
  frame: number;
  /** The fighter it happened to. For a swing, stale attack, fireball, super, jump, landing or dash, the one who did it. */
  side: 0 | 1;
  /** In subpixels. */
  x: number;
  y: number;
  /** The way that the force travelled. */
  direction: Facing;
  /** 1 light, 2 medium, 3 heavy or special, 4 super. */
  strength: number;
  /** For a hit, its place in the combo, from 1. Otherwise 0. */
  combo: number;
}

/** An impact stays in the state for at least this many frames. */
export const IMPACT_FRAMES = 60;

type RoundEnd = 'ko' | 'double-ko' | 'time';

/** All that is needed to draw and sound one frame, with no rule table and no memory of earlier frames. */
export interface DojoState {
  /** Steps played since the match began. It never stands still. */
  frame: number;
  /** A knockout's slow motion is played in the state itself, at the start of `outro`. */
  phase: 'intro' | 'fight' | 'outro' | 'over';
  phaseFrame: number;
  /** The length of an intro or outro, and otherwise 0. */
  phaseLength: number;
  /** From 1. */
  round: number;
  /** 0 in endless sparring. */
  roundsToWin: number;
  /** Frames left in the round. */
  timerFrames: number;
  /** Set in `outro` and `over`. */
  roundEnd: RoundEnd | null;
  /** With `roundEnd` set, null is a drawn round. */
  roundWinner: 0 | 1 | null;
  /** Meaningful once `over`, where null is a draw. */
  winner: 0 | 1 | null;
  /** Frames for which everything stands still after a blow. */
  hitStop: number;
  /** Frames for which everything stands still as a super art begins. Its fighter is the one in a super art's action. */
  superFreeze: number;
  stockSize: number;
  maxStocks: number;
  maxStun: number;
  fighters: readonly [DojoFighter, DojoFighter];
  fireballs: readonly DojoFireball[];
  /** Oldest first. */
  impacts: readonly Impact[];
}
