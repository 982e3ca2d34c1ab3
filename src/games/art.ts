import type { GameArt } from './module';
import { byGame } from './registry';

export const ART = byGame(import.meta.glob<GameArt>('./*/art.ts', { eager: true, import: 'default' }));
