import { characterOf, GAMES, type GameId } from '../../games/registry';
import { isArcade } from '../../shared/cast';
import { UsageError } from '../../shared/errors';
import { ARCADE_OPPONENT, type Entry } from '../../shared/fighter';
import { bySide, SIDES } from '../../shared/game';
import type { MatchOptions, MatchSetup } from '../../shared/match';
import type { Character } from '../../shared/moves';
import type { Engine, GameRequest } from './game';

/** By id or name, in any letter case, with or without a hyphen. */
export function findCharacter(game: GameId, typed: string): Character {
  const { title, characters } = GAMES[game];
  const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');
  const found = characters.find(({ id, name }) => [id, name].map(plain).includes(plain(typed)));
  if (found) return found;
  const ids = characters.map(({ id }) => id).join(', ');
  throw new UsageError(`${title} has no character named "${typed.trim()}".`, `Choose from: ${ids}.`);
}

type Stage = Pick<MatchOptions, 'game' | 'engine'>;

/** Names the engine that would be used now, so that a later change of the settings cannot move a series to another. */
export function withEngine<Options extends Stage>(
  games: Record<GameId, Pick<Engine, 'id'>>,
  options: Options,
): Options {
  const engine = options.engine ?? games[options.game].id;
  return engine ? { ...options, engine } : options;
}

/** Refuses an engine, a character or an opponent that the game does not have. */
export function checkCast({ game, engine }: Stage, entries: readonly Entry[]): void {
  const { title, engines, characters } = GAMES[game];
  const chosen = engines.find(({ id }) => id === engine);
  if (engine !== undefined && !chosen)
    throw new UsageError(`${title} does not run in ${engine}.`, 'Choose the game that does, or name no engine.');
  for (const { character } of entries)
    if (character !== undefined && characterOf(game, character).id !== character)
      throw new UsageError(`${title} has no character named "${character}".`, 'Choose one of its own.');
  const arcades = entries.filter(isArcade).length;
  const full = engines.find(({ fullCast }) => fullCast);
  if (arcades > 0 && !full)
    throw new UsageError(`${title} has no ${ARCADE_OPPONENT}.`, 'Choose another game, or a bot.');
  if (arcades > 1) throw new UsageError(`${ARCADE_OPPONENT} cannot play itself.`, 'Choose another opponent for it.');
  const needsFullCast = arcades > 0 || entries.some(({ character }) => characterOf(game, character) !== characters[0]);
  if (needsFullCast && chosen && !chosen.fullCast) {
    throw new UsageError(
      `${chosen.title} plays only ${characters[0].name}, and has no arcade opponent.`,
      `Choose ${full?.title} as the engine.`,
    );
  }
}

/** Who plays whom, as an engine needs it. */
export function castOf(setup: MatchSetup): Pick<GameRequest, 'characters' | 'superArts' | 'arcadeSide'> {
  const { game, entries, superArt } = setup;
  return {
    characters: bySide((side) => characterOf(game, entries[side].character).id),
    superArts: bySide((side) => entries[side].superArt ?? superArt),
    arcadeSide: SIDES.find((side) => isArcade(entries[side])),
  };
}
