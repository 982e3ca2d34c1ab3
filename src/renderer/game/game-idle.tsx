import type { JSX } from 'react';
import { RULES } from '../../shared/dojo/rules';
import { createWorld, pictureOf } from '../../shared/dojo/world';
import { GameStill } from './game-still';

const state = pictureOf(createWorld(RULES, { seed: 0, rounds: 1, roundSeconds: 99, superArt: 1 }));

/** The stage before a fight. */
export function GameIdle(): JSX.Element {
  return <GameStill frame={{ game: 'dojo', state }} label="Two fighters wait on a terrace at dusk" />;
}
