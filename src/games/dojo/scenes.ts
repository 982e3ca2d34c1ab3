import { situationOf } from '../../main/agents/situation';
import type { Engine, Game } from '../../main/match/game';
import { MatchStats } from '../../main/match/match-stats';
import { MoveRunner } from '../../main/match/move-runner';
import { bySide, FRAMES_PER_SECOND, type GameState, type Pair, SIDES } from '../../shared/game';
import { DEFAULT_MATCH_OPTIONS } from '../../shared/match';
import type { Move } from '../../shared/moves';
import { distanceOf } from '../../shared/situation';
import type { Scene } from '../../shared/studio';
import { STAGE } from './state';

/** Each fighter repeats its moves until the moment comes. The model's fighter is side 0. */
interface Beat {
  moves: Pair<readonly Move[]>;
  until(state: GameState): boolean;
}

const gap = (state: GameState): number => distanceOf(state) ?? 0;
/** By then the announcer's call has left the picture. */
const opening: Beat = { moves: [[], []], until: ({ timer }) => timer <= DEFAULT_MATCH_OPTIONS.roundSeconds - 2 };
const settled: Beat = {
  moves: [[], []],
  until: ({ fighters }) => fighters.every(({ activity, airborne }) => activity === 'free' && !airborne),
};
const backOff: Beat = { moves: [['Move Away'], ['Move Away']], until: (state) => gap(state) >= 250 };
const closeIn: Beat = { moves: [['Move Closer'], ['Move Closer']], until: (state) => gap(state) <= 62 };

/** Played in the real game rather than posed, so that each picture and its variables agree. */
const PRESETS: Readonly<Record<string, readonly Beat[]>> = {
  Far: [backOff],
  Close: [closeIn],
  Cornered: [
    { moves: [['Move Away'], ['Move Closer']], until: ({ fighters }) => (fighters[0].x ?? 0) <= STAGE.wallMargin },
    { moves: [[], ['Move Closer', 'Medium Kick']], until: ({ fighters }) => fighters[0].health < 125 },
    settled,
  ],
  'Jump-in': [{ moves: [[], ['Jump Closer']], until: (state) => gap(state) <= 110 }],
  'Fireball coming': [
    backOff,
    {
      moves: [[], ['Fireball']],
      until: ({ fireballs, fighters }) => fireballs?.some(({ x }) => x - (fighters[0].x ?? 0) < 140) ?? false,
    },
  ],
  'Full meter': [
    { moves: [['Fireball'], ['Block', 'Low Block']], until: ({ fighters }) => fighters[0].meter === 100 },
    { moves: [['Move Closer'], []], until: (state) => gap(state) <= 85 && state.fireballs?.length === 0 },
  ],
  'Nearly dead': [
    { moves: [['Move Closer', 'High Kick'], []], until: ({ fighters }) => fighters[1].health < 110 },
    { moves: [[], ['Move Closer', 'Medium Punch']], until: ({ fighters }) => fighters[0].health < 25 },
    settled,
  ],
};

async function play(game: Game, beats: readonly Beat[], matchStats: MatchStats): Promise<void> {
  let frames = 0;
  const runners = bySide(
    (side) =>
      new MoveRunner({ side, game, onMove: (move) => matchStats.countMove(side, move, game.characters[side].moves) }),
  );
  for (const { moves, until } of [opening, ...beats]) {
    const started = [0, 0] as [number, number];
    while (game.state.phase !== 'outro' && !until(game.state)) {
      for (const side of SIDES) {
        const move = runners[side].ready && moves[side][started[side]++ % moves[side].length];
        if (move) runners[side].start(move);
      }
      game.step(bySide((side) => runners[side].nextPad()));
      matchStats.countHealth(game.state, ++frames);
      // A fight may be running on this thread.
      if (frames % FRAMES_PER_SECOND === 0) await new Promise((resolve) => setTimeout(resolve));
    }
  }
}

export async function stagePresets(dojo: Engine): Promise<Scene[]> {
  const scenes: Scene[] = [];
  for (const [title, beats] of Object.entries(PRESETS)) {
    const { signal } = new AbortController();
    const game = await dojo.open({ ...DEFAULT_MATCH_OPTIONS, seed: 1, matchId: title, signal, onProgress() {} });
    const matchStats = new MatchStats();
    await play(game, beats, matchStats);
    const situation = situationOf(game, 0, DEFAULT_MATCH_OPTIONS, matchStats);
    scenes.push({
      title,
      situation,
      moveSet: game.characters[0].moves,
      frame: game.frame(),
      appearance: game.appearance(0),
    });
    await game.close();
  }
  return scenes;
}
