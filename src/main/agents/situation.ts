import { type GameState, otherSide, type Pair, type Side } from '../../shared/game';
import type { FighterView, Situation } from '../../shared/match';
import { type Move, type MoveSet, moveNames } from '../../shared/moves';
import type { ReadonlyGame } from '../match/game';

/** Centre to centre. Within `close` most strikes land, and within `mid` a jump does. */
const RANGE_PIXELS = { close: 90, mid: 170 };

export function distanceOf({ fighters }: GameState): number | null {
  const { x: first } = fighters[0];
  const { x: second } = fighters[1];
  return first === null || second === null ? null : Math.round(Math.abs(first - second));
}

/** To the nearest of the opponent's fireballs that has not yet passed. */
function fireballDistance({ fireballs, fighters }: GameState, side: Side): number | null {
  const { x } = fighters[side];
  const gaps = fireballs?.flatMap((ball) => (ball.owner === side || x === null ? [] : (x - ball.x) * ball.direction));
  const ahead = gaps?.filter((gap) => gap >= 0) ?? [];
  return ahead.length > 0 ? Math.round(Math.min(...ahead)) : null;
}

export function possibleMoveSet(game: ReadonlyGame, side: Side): MoveSet {
  const possible = game.possibleMoves(side);
  return game.characters[side].moves.filter(({ name }) => possible.includes(name));
}

export function situationOf(
  state: GameState,
  side: Side,
  possible: MoveSet,
  lastMoves: Pair<readonly Move[]> = [[], []],
): Situation {
  const onLeft = isOnLeft(state, side);
  const viewOf = (seat: Side): FighterView => {
    const { health, meter, airborne, stunned, roundsWon } = state.fighters[seat];
    const place = (seat === side) === onLeft ? 'left' : 'right';
    return { health, meter, side: place, lastMoves: lastMoves[seat], airborne, stunned, roundsWon };
  };
  const me = viewOf(side);
  const opponent = viewOf(otherSide(side));
  const distance = distanceOf(state);
  return {
    me,
    opponent,
    distance,
    range: rangeOf(distance),
    score: me.health - opponent.health,
    timer: state.timer,
    round: state.round,
    incomingFireball: state.fireballs && fireballDistance(state, side) !== null,
    moves: moveNames(possible.filter(({ power }) => !power)),
    powerMoves: moveNames(possible.filter(({ power }) => power)),
  };
}

export function offeredIn({ moves, powerMoves }: Situation): Move[] {
  return [...moves, ...powerMoves];
}

/** Positions lead where they are known, because a fighter in a cross-over turns only on landing. */
function isOnLeft({ fighters }: GameState, side: Side): boolean {
  const { x, facing } = fighters[side];
  const { x: opponentX } = fighters[otherSide(side)];
  return x === null || opponentX === null || x === opponentX ? facing === 1 : x < opponentX;
}

function rangeOf(distance: number | null): Situation['range'] {
  if (distance === null) return 'unknown';
  if (distance <= RANGE_PIXELS.close) return 'close';
  return distance <= RANGE_PIXELS.mid ? 'mid' : 'far';
}
