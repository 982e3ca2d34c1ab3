import type { MatchOptions } from '../shared/match';
import type { Character, Move } from '../shared/moves';
import type { GameFacts } from '../shared/situation';
import type { GameModule } from './module';
import { GAMES } from './registry';

/** What is so in any fighting game, for one that has no table of its own. */
function factsByRole({ moves, roles }: Character): GameFacts {
  const beaten = new Map<Move | undefined, string>([
    [roles.uppercut, 'jumps'],
    [roles.exUppercut, 'jumps'],
    ['Sweep', 'Block'],
    ['Throw', 'both blocks'],
    ['Jump Kick', 'fireballs and Low Block'],
  ]);
  // A character with no projectile gives the role to a dash.
  const fireball = moves.find(({ name }) => name === roles.fireball);
  const unknown = { reach: null, speed: null, damage: null, risk: null };
  return {
    moveFacts: moves.map(({ name, power = false, grabs }) => ({
      move: name,
      power,
      ...unknown,
      beats: beaten.get(grabs ? 'Throw' : name) ?? null,
    })),
    rules: [
      'Low, Medium and High are strengths: stronger attacks hurt more and are slower.',
      'Punches, kicks, sweeps and throws land only at close range.',
      ...(fireball?.kind === 'projectile' ? [`${fireball.name} crosses the screen.`] : []),
    ],
  };
}

/** Each is worked out once, and shared by every situation. */
const known = new WeakMap<Character, GameFacts[]>();

export function factsFor({ game, superArt }: Pick<MatchOptions, 'game' | 'superArt'>, character: Character): GameFacts {
  const { facts = factsByRole }: GameModule = GAMES[game];
  const bySuperArt = known.get(character) ?? [];
  known.set(character, bySuperArt);
  bySuperArt[superArt] ??= facts(character, superArt);
  return bySuperArt[superArt];
}
