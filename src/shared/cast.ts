import { characterOf, type GameId } from '../games/registry';
import { ARCADE_OPPONENT, type Entry, type SuperArt } from './fighter';
import { providerOf } from './fighter-spec';
import { DEFAULT_MATCH_OPTIONS } from './match';

/** Whom a fighter plays. */
export type Cast = Pick<Entry, 'character' | 'superArt'>;

export interface CastOptions {
  game: GameId;
  /** For a fighter that names none. */
  superArt?: SuperArt;
}

export function isArcade({ spec }: Pick<Entry, 'spec'>): boolean {
  return providerOf(spec) === providerOf(ARCADE_OPPONENT);
}

/** The entry as it enters that game: with the choices that the game offers spelt out, and without any others. */
export function castIn(options: CastOptions, { character, superArt, ...entry }: Entry): Entry {
  const played = characterOf(options.game, character);
  const art = superArt ?? options.superArt ?? DEFAULT_MATCH_OPTIONS.superArt;
  // The arcade's opponent chooses its own.
  const choosesArt = played.superArts.length > 0 && !isArcade(entry);
  return {
    ...entry,
    ...(played !== characterOf(options.game) && { character: played.id }),
    ...(choosesArt && { superArt: art }),
  };
}

/** For carrying the choices over to another fighter. */
export function castFrom({ character, superArt }: Cast): Cast {
  return { ...(character && { character }), ...(superArt && { superArt }) };
}
