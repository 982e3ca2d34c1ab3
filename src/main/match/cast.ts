import { characterOf, GAMES, type GameId } from '../../games/registry';
import { UsageError } from '../../shared/errors';
import { ARCADE_OPPONENT, type Entry } from '../../shared/fighter';
import { providerOf } from '../../shared/fighter-spec';
import { bySide, SIDES } from '../../shared/game';
import type { MatchOptions, MatchSetup } from '../../shared/match';
import type { Character } from '../../shared/moves';
import type { GameRequest } from './game';

const isArcade = ({ spec }: Entry): boolean => providerOf(spec) === providerOf(ARCADE_OPPONENT);

/** By id or name, in any letter case, with or without a hyphen. */
export function findCharacter(game: GameId, typed: string): Character {
  const { title, characters } = GAMES[game];
  const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');
  const found = characters.find(({ id, name }) => [id, name].map(plain).includes(plain(typed)));
  if (found) return found;
  const ids = characters.map(({ id }) => id).join(', ');
  throw new UsageError(`${title} has no character named "${typed.trim()}".`, `Choose from: ${ids}.`);
}

/** Refuses an engine, a character or an opponent that the game does not have. */
export function checkCast({ game, engine }: Pick<MatchOptions, 'game' | 'engine'>, entries: readonly Entry[]): void {
  const { title, engines, hasArcadeOpponent } = GAMES[game];
  if (engine !== undefined && !engines.includes(engine))
    throw new UsageError(`${title} does not run in ${engine}.`, 'Choose the game that does, or name no engine.');
  for (const { character } of entries)
    if (character !== undefined && characterOf(game, character).id !== character)
      throw new UsageError(`${title} has no character named "${character}".`, 'Choose one of its own.');
  const arcades = entries.filter(isArcade).length;
  if (arcades > 0 && !hasArcadeOpponent)
    throw new UsageError(`${title} has no ${ARCADE_OPPONENT}.`, 'Choose another game, or a bot.');
  if (arcades > 1) throw new UsageError(`${ARCADE_OPPONENT} cannot play itself.`, 'Choose another opponent for it.');
}

/** Who plays whom, as an engine needs it. */
export function castOf({ game, entries }: MatchSetup): Pick<GameRequest, 'characters' | 'arcadeSide'> {
  return {
    characters: bySide((side) => characterOf(game, entries[side].character).id),
    arcadeSide: SIDES.find((side) => isArcade(entries[side])),
  };
}
