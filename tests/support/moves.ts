import { STANDARD_MOVES } from '../../src/games/standard-moves';
import { attacks, factsOf, type Move, moveNames } from '../../src/shared/moves';

/** The dojo's and Ken's. */
export const MOVES = moveNames(STANDARD_MOVES);
export const isAttack = (move: Move) => attacks(factsOf(STANDARD_MOVES, move));
export const isPowerMove = (move: Move) => factsOf(STANDARD_MOVES, move)?.power === true;
