import { TRIAL } from '../../src/shared/prompts/template';
import { isPowerMove, MOVES } from '../support/moves';

const fighter = { ...TRIAL.me, meter: 0, lastMoves: [] };

export function situation(changes = {}) {
  return {
    ...TRIAL,
    me: fighter,
    opponent: { ...fighter, health: 93, side: 'right', lastMoves: ['Sweep', 'Block'] },
    distance: 120,
    range: 'mid',
    score: 67,
    timer: 42,
    round: 2,
    incomingFireball: false,
    moves: MOVES.filter((move) => !isPowerMove(move)),
    powerMoves: [],
    ...changes,
  };
}
