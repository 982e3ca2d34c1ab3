import type { GameFrame } from '../../shared/game';

/** Frames reach a canvas this way, so that none of them passes through React. */
export interface FrameSource {
  /** Returns the function that unsubscribes. */
  subscribe(listener: (frame: GameFrame) => void): () => void;
}
