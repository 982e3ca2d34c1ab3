import type { JSX } from 'react';
import { ART } from '../../games/art';
import { DEFAULT_GAME } from '../../games/registry';
import type { CastOptions } from '../../shared/cast';
import type { Entry } from '../../shared/fighter';
import { FRAME_MS } from '../../shared/game';
import type { FrameSource } from './frame-source';
import { GameBill } from './game-bill';
import { GameCanvas } from './game-canvas';
import { REDUCED_MOTION } from './game-view';

const FRAMES_A_PICTURE = 2;
const STAGE = ART[DEFAULT_GAME]?.waiting;

/** Moves at half the game's rate, and only in the front window, so that an idle app spares the battery. */
const waiting: FrameSource = {
  subscribe(listener) {
    let frame = 0;
    const show = (): void => {
      frame += FRAMES_A_PICTURE;
      listener({ game: DEFAULT_GAME, state: STAGE?.stateAt(frame) });
    };
    show();
    const timer = setInterval(() => {
      if (document.hasFocus() && !REDUCED_MOTION.matches) show();
    }, FRAME_MS * FRAMES_A_PICTURE);
    return () => clearInterval(timer);
  },
};

/** The stage before a fight. */
export function GameIdle({ options, entries = [] }: { options: CastOptions; entries?: readonly Entry[] }): JSX.Element {
  if (options.game !== DEFAULT_GAME) return <GameBill options={options} entries={entries} />;
  return <GameCanvas source={waiting} bare label={STAGE?.description ?? ''} />;
}
