import type { DojoState } from '../../src/games/dojo/state';
import type { DojoSetup } from '../../src/games/dojo/world';
import type { LadderBot } from '../../src/shared/fighter';
import type { Pair } from '../../src/shared/game';
import { bot, openDojo, playOut } from '../../tests/support/dojo';

/** Every frame of a real match between two bots. */
export async function playBots(
  [first, second]: Pair<LadderBot>,
  setup: Partial<DojoSetup> & { seed: number },
): Promise<DojoState[]> {
  const states: DojoState[] = [];
  playOut(await openDojo(setup), [bot(first), bot(second)], setup.seed, {
    onStep(game) {
      const frame = game.frame();
      if (frame.game === 'dojo') states.push(frame.state);
    },
  });
  return states;
}
