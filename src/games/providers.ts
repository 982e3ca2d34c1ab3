import type { Context } from '../main/context';
import type { GameProvider } from '../main/match/game';
import { byGame, type GameId } from './registry';
import type { Sf3 } from './sf3/provider';

/** Street Fighter's set-up screen needs more of it than a match does. */
export type GameProviders = Record<GameId, GameProvider> & { sf3: Sf3 };

const FACTORIES = byGame(
  import.meta.glob<(context: Context) => GameProvider>('./*/provider.ts', { eager: true, import: 'default' }),
);

export function createGameProviders(context: Context): GameProviders {
  return Object.fromEntries(Object.entries(FACTORIES).map(([id, create]) => [id, create(context)])) as GameProviders;
}
