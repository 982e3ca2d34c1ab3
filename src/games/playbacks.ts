import type { GamePlayback } from './module';
import { byGame, type GameId } from './registry';

export const PLAYBACKS = byGame(
  import.meta.glob<GamePlayback>('./*/playback.ts', { eager: true, import: 'default' }),
) as Record<GameId, GamePlayback>;
