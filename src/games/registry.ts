import type { Character, MoveSet } from '../shared/moves';
import { dojo } from './dojo/dojo';
import type { GameModule } from './module';
import { sf3 } from './sf3/sf3';

/** The only list of games. Each key is the name of the game's folder. */
export const GAMES = { dojo, sf3 } as const satisfies Record<string, GameModule>;

export type GameId = keyof typeof GAMES;
export const GAME_IDS = Object.keys(GAMES) as [GameId, ...GameId[]];

/** Needs no set-up, so first fights, tests of a key and the Studio's examples use it. */
export const DEFAULT_GAME: GameId = 'dojo';

/** The game's default, for an id that it does not know. */
export function characterOf(game: GameId, id?: string | null): Character {
  const { characters } = GAMES[game];
  return characters.find((character) => character.id === id) ?? characters[0];
}

export function charactersIn(game: GameId, engine?: string): readonly Character[] {
  const { characters, engines } = GAMES[game];
  return engines.some(({ id, fullCast }) => id === engine && !fullCast) ? characters.slice(0, 1) : characters;
}

/** Every character's moves, each name once, for figures that span matches. */
export function allMovesOf(game: GameId): MoveSet {
  const moves = GAMES[game].characters.flatMap((character) => character.moves);
  return moves.filter(({ name }, index) => moves.findIndex((other) => other.name === name) === index);
}

/** Keys the results of an `import.meta.glob` over the games' folders by game. */
export function byGame<Part>(found: Record<string, Part>): Partial<Record<GameId, Part>> {
  return Object.fromEntries(Object.entries(found).map(([path, part]) => [path.split('/').at(-2), part]));
}
