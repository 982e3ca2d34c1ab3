import { DEFAULT_GAME, type GameId } from '../../games/registry';
import type { Entry } from '../../shared/fighter';
import { parseSpec } from '../../shared/fighter-spec';
import { DEFAULT_MATCH_OPTIONS } from '../../shared/match';
import type { TestTurn } from '../../shared/models';
import { NEUTRAL } from '../../shared/pad';
import { compileFor } from '../../shared/prompts/fighter-prompt';
import { renderScene } from '../../shared/studio';
import type { Budget } from '../match/budget';
import type { GameProvider, PictureEncoder } from '../match/game';
import { type AskingDeps, askOnce } from './ask-once';
import { situationOf } from './situation';

type Deps = AskingDeps & { games: Record<GameId, GameProvider>; pictures: PictureEncoder };

/** Asks a fighter for its first moves of a round in the default game, just as a match would. */
export async function testTurn(
  deps: Deps,
  entry: Entry,
  signal = new AbortController().signal,
  budget?: Budget,
): Promise<TestTurn> {
  const spec = parseSpec(entry.spec);
  const view = spec.kind === 'model' ? spec.view : 'text';
  const game = await deps.games[DEFAULT_GAME].open({
    ...DEFAULT_MATCH_OPTIONS,
    matchId: '',
    seed: 1,
    signal,
    onProgress() {},
  });
  try {
    while (game.state.phase === 'intro') await game.step([NEUTRAL, NEUTRAL]);
    const offered = game.possibleMoves(0);
    const frame = game.frame();
    const scene = {
      title: 'Test',
      situation: situationOf(game, 0, DEFAULT_MATCH_OPTIONS),
      moveSet: game.characters[0].moves,
      frame,
      appearance: game.appearance(0),
    };
    const prompt = renderScene(compileFor(entry), scene, view);
    const picture = view === 'vision' ? await deps.pictures.encode(frame) : undefined;
    return await askOnce(deps, { entry, prompt, offered, moveSet: scene.moveSet, picture, budget, signal });
  } finally {
    await game.close();
  }
}
