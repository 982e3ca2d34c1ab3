import type { GameFrame, Pair } from '../shared/game';
import type { MatchOptions, MatchRecord, Recording } from '../shared/match';
import type { Character } from '../shared/moves';
import type { Verification } from '../shared/replay';
import type { GameFacts } from '../shared/situation';

/**
 * What any thread or page may know of a game: light data, with no Node. The heavy parts are found by name in the
 * game's folder, so that each program loads only those it uses: `provider.ts`, `art.ts` and `playback.ts`.
 */
export interface GameModule {
  title: string;
  /** The first is the default. */
  characters: readonly [Character, ...Character[]];
  /** What can run the game. Empty when Ringside runs it itself, and it needs no set-up. */
  engines: readonly EngineFacts[];
  /** How many frames pass between the pictures of a replay. */
  framesPerPicture: number;
  /** How a model that sees the picture can tell the sides apart, if that is the same in every match. */
  appearances?: Pair<string>;
  /** From the game's own table. Without one, a model is told what the moves' roles imply. */
  facts?(character: Character, superArt: MatchOptions['superArt']): GameFacts;
}

export interface EngineFacts {
  id: string;
  title: string;
  /** No two engines have the same, so that they never share a board. */
  rulesVersion: string;
  /** It plays every character, and can play a side itself. Otherwise it has only the default character. */
  fullCast: boolean;
}

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Makes a blank canvas of that many pixels, and gives its context. */
export type MakeCanvas = (width: number, height: number) => Pen;

export interface PaintOptions {
  /** Shown under the health bars. */
  names?: Pair<string> | undefined;
  /** For frames painted in order: eases one action into the next, and lets hair and cloth swing. */
  smooth?: boolean;
  /** Leaves out shake, flashes, zooms and drifting scenery. */
  reducedMotion?: boolean;
  /** Leaves out the gauges and the announcer. */
  bare?: boolean | undefined;
}

/** An oscillator, or a band of noise, that glides between two pitches as it dies away. */
export interface Voice {
  wave: OscillatorType | 'noise';
  /** In hertz. */
  pitch: readonly [from: number, to: number];
  level: number;
  /** In seconds, as are the rest. */
  length: number;
  attack?: number;
  delay?: number;
}

export interface Sound {
  voices: readonly Voice[];
  /** -1 is left and 1 is right. */
  pan: number;
}

/** In the game's pixels. */
export type Spot = readonly [x: number, y: number];

/** The default export of `art.ts`, which needs no Node. A game whose frames are pixels has none. */
export interface GameArt<State = unknown> {
  createPainter(pen: Pen, makeCanvas: MakeCanvas): { paint(state: State, options: PaintOptions): void };
  /** Where speech points. */
  headsIn?(state: State): Pair<Spot>;
  soundsBetween?(before: State, now: State): Sound[];
  /** The stage before a fight. */
  waiting?: { description: string; stateAt(frame: number): State };
}

/** The default export of `playback.ts`, which reads what the game's `close` recorded. */
export interface GamePlayback {
  /** Throws a RingsideError that says why, if there is nothing to show. */
  open(
    record: MatchRecord,
    recording: Recording,
    video: Uint8Array | null,
  ): { frameAt(frame: number): Promise<GameFrame | null>; verify?(): Verification };
  /** Why no match of this game can be checked by playing it again, if so. */
  unverifiable?: string;
  /** Null when the quota has removed it. */
  readVideo?(home: string, name: string): Promise<Uint8Array | null>;
}
