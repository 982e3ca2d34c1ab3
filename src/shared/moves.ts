/** A move's name, which means something only within one character's move set. */
export type Move = string;

export const MAX_PLAN_MOVES = 6;

export type MoveKind = 'approach' | 'retreat' | 'block' | 'strike' | 'projectile';

/** What a practised player knows of an attack by heart. Distances are in pixels, between the fighters' centres. */
export interface FrameData {
  /** Frames from its first input to its first strike, then for which it strikes, then until the fighter is free. */
  startup: number;
  active: number;
  recovery: number;
  /** The distance within which its first strike connects. */
  reach: number;
  /** Pixels a frame that it travels while it strikes: the fighter's, or the fireball's. */
  speed: number;
  /** Of all its strikes together. */
  damage: number;
  /** A `low` must be blocked crouching and a `high` standing. A `throw` cannot be blocked. */
  guard: 'mid' | 'low' | 'high' | 'throw';
  /** Nothing can hit it as it starts. */
  invulnerable: boolean;
  dodgesFireballs: boolean;
  knocksDown: boolean;
  /** On contact, a special move can cut it short. */
  cancels: boolean;
}

export interface MoveFacts {
  name: Move;
  kind: MoveKind;
  /** Spends meter. */
  power?: true;
  /** Starts with a jump. */
  jumps?: true;
  /** A special throw, which cannot be blocked. */
  grabs?: true;
  /** For attacks, where it is known. */
  frameData?: FrameData;
  aliases?: readonly string[];
  /** For the card of a person's controls: how it is entered, and a plainer name if it needs one. */
  card?: { motion: string; name?: string };
}

/** In the order in which a model is offered them. */
export type MoveSet = readonly MoveFacts[];

/** What a move is for. One-button specials and bots ask for a role, so they follow the character. */
export const ROLES = ['fireball', 'uppercut', 'hurricane', 'exFireball', 'exUppercut', 'super'] as const;
export type Role = (typeof ROLES)[number];

/** The body that a fighter plays. */
export interface Character {
  /** As it is typed and stored, such as `chun-li`. */
  id: string;
  name: string;
  moves: MoveSet;
  roles: Readonly<Partial<Record<Role, Move>>>;
  /** The names of those on offer. Empty where there is no choice to show. */
  superArts: readonly string[];
  /** How each is entered, for the card of a person's controls. */
  superArtMotions?: readonly string[];
}

export function moveNames(moves: MoveSet): Move[] {
  return moves.map(({ name }) => name);
}

export function factsOf(moves: MoveSet, move: Move): MoveFacts | undefined {
  return moves.find(({ name }) => name === move);
}

export function attacks(facts: MoveFacts | undefined): boolean {
  return facts?.kind === 'strike' || facts?.kind === 'projectile';
}
