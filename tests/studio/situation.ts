import { isPowerMove, MOVES } from '../support/moves';

const fighter = { health: 160, meter: 0, side: 'left', lastMoves: [], airborne: false, stunned: false, roundsWon: 0 };

export function situation(changes = {}) {
  return {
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
