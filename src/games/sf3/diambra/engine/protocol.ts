import { type ArtChoice, superArtOf } from '../../../../main/match/game';
import { RingsideError } from '../../../../shared/errors';
import { bySide, type Pair, SCREEN } from '../../../../shared/game';
import { PAD, type Pad } from '../../../../shared/pad';

export const PICTURE_BYTES = SCREEN.width * SCREEN.height * 3;

const MULTI_DISCRETE = 2;
const COMMON = 1;
const ROLES = [2, 3] as const;
const RAM = { timer: 101, side: 200, wins: 201, health: 203, superBar: 204, superCount: 205, stunned: 209 } as const;
const FLAG = { roundDone: 0, gameDone: 2 } as const;

/** The seed draws the outfits. Only this one is known to give a red and a green Ken, whom the tracker can follow. */
const ENGINE_SEED = 42;

export type Episode = ArtChoice;

export interface PlayerObservation {
  onLeft: boolean;
  wins: number;
  /** A knockout is -1, so 0 is alive. */
  health: number;
  superStocks: number;
  /** Progress towards the next stock. */
  superBar: number;
  stunned: boolean;
}

/** When `roundDone`, the engine has already skipped ahead, and all but `reward` describes the next round. */
export interface Observation {
  rgb: Uint8Array;
  timer: number;
  players: Pair<PlayerObservation>;
  reward: number;
  roundDone: boolean;
  gameDone: boolean;
}

export interface StepResetResponse {
  observation?: {
    frame?: Uint8Array;
    ramStatesCategories?: Record<number, { ramStates?: Record<number, number> }>;
  };
  reward?: number;
  info?: { gameStates?: Record<number, boolean> };
}

export function envSettings(stepRatio: number): object {
  return {
    gameId: 'sfiii3n',
    frameShape: { h: 0, w: 0, c: 0 },
    stepRatio,
    nPlayers: 2,
    disableKeyboard: true,
    disableJoystick: true,
    rank: 0,
    actionSpaces: [MULTI_DISCRETE, MULTI_DISCRETE],
    episodeSettings: {},
  };
}

/** Difficulty, tower and the styles mean nothing in this game with two players, but the engine expects them. */
export function episodeSettings(episode: Episode): object {
  return {
    randomSeed: ENGINE_SEED,
    difficulty: 1,
    continueGame: 0,
    showFinal: false,
    tower: 3,
    playerSettings: bySide((side) => ({
      role: ROLES[side],
      characters: ['Ken'],
      outfits: side === 0 ? 1 : 3,
      superArt: superArtOf(episode, side),
      fightingStyle: 1,
      ultimateStyle: { dash: 1, evade: 1, bar: 1 },
      speedMode: 1,
    })),
  };
}

/** The engine's moves, laid out as on the stick. */
const STICK = [
  [2, 3, 4],
  [1, 0, 5],
  [8, 7, 6],
] as const;

/** The engine's attacks from 1 up. It has no other chord, so there are no EX moves. */
const ATTACKS = [PAD.lp, PAD.mp, PAD.hp, PAD.lk, PAD.mk, PAD.hk, PAD.lp | PAD.lk, PAD.mp | PAD.mk, PAD.hp | PAD.hk];

export function toAction(pad: Pad): { move: number; attack: number } {
  const held = (bits: Pad): boolean => (pad & bits) === bits;
  const axis = (less: Pad, more: Pad): number => 1 - Number(held(less)) + Number(held(more));
  return {
    move: STICK[axis(PAD.up, PAD.down)]?.[axis(PAD.left, PAD.right)] ?? 0,
    attack: ATTACKS.findLastIndex(held) + 1,
  };
}

export function toObservation({ observation, reward = 0, info }: StepResetResponse): Observation {
  const rgb = observation?.frame;
  if (rgb?.length !== PICTURE_BYTES) throw foreignReply(`a picture of ${rgb?.length ?? 0} bytes`);
  const read = (category: number, name: keyof typeof RAM): number => {
    const value = observation?.ramStatesCategories?.[category]?.ramStates?.[RAM[name]];
    if (value === undefined) throw foreignReply(`no value for ${name}`);
    return value;
  };
  const gameDone = info?.gameStates?.[FLAG.gameDone] ?? false;
  return {
    rgb,
    timer: read(COMMON, 'timer'),
    players: bySide((side) => ({
      onLeft: read(ROLES[side], 'side') === 0,
      wins: read(ROLES[side], 'wins'),
      health: read(ROLES[side], 'health'),
      superStocks: read(ROLES[side], 'superCount'),
      superBar: read(ROLES[side], 'superBar'),
      stunned: read(ROLES[side], 'stunned') === 1,
    })),
    reward,
    roundDone: gameDone || (info?.gameStates?.[FLAG.roundDone] ?? false),
    gameDone,
  };
}

function foreignReply(what: string): RingsideError {
  return new RingsideError(
    `The engine sent ${what}, which is not Street Fighter III as Ringside knows it.`,
    'Use version 2.2 of the DIAMBRA engine.',
  );
}
