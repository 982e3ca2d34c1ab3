import { bySide, otherSide, type Pair, SIDES } from '../../../shared/game';
import type { Observation } from './engine/protocol';

export interface RoundResult {
  /** Both or neither, for a draw. */
  won: Pair<boolean>;
  health: Pair<number>;
}

const WINS_FOR_GAME = 2;

/** On our scale, where 0 is a knockout. */
export function healthOf({ players }: Observation): Pair<number> {
  return bySide((side) => (players[side].health < 0 ? 0 : Math.max(1, players[side].health)));
}

/** A round that our own timer ended. */
export function resultOnHealth(last: Observation): RoundResult {
  return {
    won: bySide((side) => last.players[side].health > last.players[otherSide(side)].health),
    health: healthOf(last),
  };
}

/** A round that the engine ended. `done` has full health again, so only `wins` tells who won. */
export function resultFromWins(first: Observation, last: Observation, done: Observation): RoundResult {
  const risen = bySide((side) => done.players[side].wins > first.players[side].wins);
  const won = done.gameDone && !risen.includes(true) ? winnerOfClearedGame(first, last, done) : risen;
  const health = healthOf(last);
  const knockout = last.timer > 1;
  return { won, health: bySide((side) => (knockout && won[otherSide(side)] ? 0 : health[side])) };
}

/** The engine may clear `wins` as the game ends. Only a fighter who was one win away can have ended it. */
function winnerOfClearedGame(first: Observation, last: Observation, done: Observation): Pair<boolean> {
  const contenders = SIDES.filter((side) => first.players[side].wins === WINS_FOR_GAME - 1);
  if (contenders.length < 2) return bySide((side) => contenders.includes(side));
  const lead = last.players[0].health - last.players[1].health + done.reward;
  return [lead > 0, lead < 0];
}
