import type { JSX } from 'react';
import { RULES } from '../../games/dojo/rules';
import { begin, createWorld, pictureOf } from '../../games/dojo/world';
import { FRAME_MS } from '../../shared/game';
import type { FrameSource } from './frame-source';
import { GameCanvas } from './game-canvas';
import { REDUCED_MOTION } from './game-view';

const FRAMES_A_PICTURE = 2;

/** Moves at half the game's rate, and only in the front window, so that an idle app spares the battery. */
const waiting: FrameSource = {
  subscribe(listener) {
    const world = createWorld(RULES, { seed: 0, rounds: 1, roundSeconds: 99, superArt: 1 });
    for (const fighter of world.fighters) begin(fighter, 'idle');
    const show = (): void => {
      world.frame += FRAMES_A_PICTURE;
      listener({ game: 'dojo', state: pictureOf(world) });
    };
    show();
    const timer = setInterval(() => {
      if (document.hasFocus() && !REDUCED_MOTION.matches) show();
    }, FRAME_MS * FRAMES_A_PICTURE);
    return () => clearInterval(timer);
  },
};

/** The stage before a fight. */
export function GameIdle(): JSX.Element {
  return <GameCanvas source={waiting} bare label="Two fighters wait on a moonlit terrace" />;
}
