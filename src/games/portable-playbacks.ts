import type { GamePlayback } from './module';
import { byGame } from './registry';

/** Of the games whose playback needs no Node and no video, so that an exported page can hold it. */
export const PORTABLE_PLAYBACKS = byGame(
  import.meta.glob<GamePlayback>('./*/portable.ts', { eager: true, import: 'default' }),
);
