import type { Drill } from '../../shared/drills';
import type { LadderBot, SuperArt } from '../../shared/fighter';
import type { GameFrame, GameId, GameState, Pair, Side } from '../../shared/game';
import type { MatchOptions, Recording } from '../../shared/match';
import type { Character, Move } from '../../shared/moves';
import type { Pad } from '../../shared/pad';
import type { Check } from '../../shared/setup';
import type { Scene } from '../../shared/studio';
import type { Player, Seat } from './player';

/** One match of one game. */
export interface Game {
  readonly characters: Pair<Character>;
  /** For a machine whose own rate is not `FRAMES_PER_SECOND`. */
  readonly framesPerSecond?: number;
  /** A fresh object after each step, so a reader may keep it. */
  readonly state: GameState;
  /** How many frames one `step` plays. Fixed for the match. */
  readonly framesPerStep: number;
  /** The moves that this game can play and that the fighter's meter allows now. */
  possibleMoves(side: Side): readonly Move[];
  /** The pads for a move that starts now, one for each step, for the way the fighter faces now. */
  startMove(side: Side, move: Move): readonly Pad[];
  /** Frames from a move's first input until the fighter is free, if nothing interrupts it. */
  moveFrames(move: Move, side: Side): number;
  /** Throws, or rejects, when the engine fails. */
  step(pads: Pair<Pad>): void | Promise<void>;
  frame(): GameFrame;
  /** How to spot a fighter in the picture, such as "the fighter in the red gi". */
  appearance(side: Side): string;
  /** Called exactly once, however the match ends. Never rejects. */
  close(): Promise<Recording>;
}

/** What a player may see of a game. */
export type ReadonlyGame = Omit<Game, 'step' | 'close'>;

/** A separate object, so that not even a cast lets a player step or close the game. */
export function readonlyGame(game: Game): ReadonlyGame {
  return {
    characters: game.characters,
    framesPerStep: game.framesPerStep,
    get state() {
      return game.state;
    },
    possibleMoves: (side) => game.possibleMoves(side),
    startMove: (side, move) => game.startMove(side, move),
    moveFrames: (move, side) => game.moveFrames(move, side),
    frame: () => game.frame(),
    appearance: (side) => game.appearance(side),
  };
}

export interface GameRequest extends MatchOptions {
  /** By id. Each side plays the game's default otherwise. */
  characters?: Pair<string>;
  /** Each side has `superArt` otherwise. */
  superArts?: Pair<SuperArt>;
  /** The side that the game's own opponent plays, whose pad is ignored. */
  arcadeSide?: Side;
  matchId: string;
  seed: number;
  /** Aborts the wait for an engine. */
  signal: AbortSignal;
  onProgress(detail: string): void;
}

export type ArtChoice = Pick<GameRequest, 'superArt' | 'superArts'>;

export function superArtOf({ superArt, superArts }: ArtChoice, side: Side): SuperArt {
  return superArts?.[side] ?? superArt;
}

/** Given when the caller will also wait for checks that take a while. */
export type Thorough = Pick<GameRequest, 'signal' | 'onProgress'>;

/** What runs a game. */
export interface Engine {
  /** One of the module's `engines`, or null for a game that Ringside runs itself. */
  readonly id: string | null;
  /** Matches share a board only when this is equal, so no two engines have the same. */
  readonly rulesVersion: string;
  /** How many matches can run at once. */
  capacity(): number;
  /** Rejects with a RingsideError that carries the remedy. */
  open(request: GameRequest): Promise<Game>;
  /** What it needs on this computer. */
  checks?(thorough?: Thorough): Promise<Check[]>;
  close?(): Promise<void>;
}

export interface Bots {
  create(name: LadderBot, seat: Seat, seed: number): Player;
}

export interface PlayableDrill {
  drill: Drill;
  /** Judges a player by what it does in the situation, as each single move was judged. */
  play(sitDown: (seat: Seat) => Player): { move: Move | null; right: boolean };
}

/** What the default export of a game's `provider.ts` makes. It answers for the engine that suits this computer. */
export interface GameProvider extends Engine {
  readonly bots: Bots;
  /** Typical moments, for trying a prompt on. */
  scenes?(): Promise<Scene[]>;
  /** The same for the same seed and rules. */
  drills?(seed: number, perSkill: number): Promise<PlayableDrill[]>;
  readonly engines?: Readonly<Record<string, Engine>>;
}

/** The engine that a match asks for, or else the game's own choice. */
export function engineFor<Found>(
  games: Readonly<Record<GameId, Found & { readonly engines?: Readonly<Record<string, Found>> }>>,
  { game, engine }: { game: GameId; engine?: string | null },
): Found {
  return games[game].engines?.[engine ?? ''] ?? games[game];
}

export interface Picture {
  bytes: Uint8Array;
  mediaType: 'image/jpeg' | 'image/png';
}

/** Draws and compresses away from the game loop. */
export interface PictureEncoder {
  encode(frame: GameFrame): Promise<Picture>;
}
