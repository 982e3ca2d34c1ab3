import { factsFor } from '../../games/facts';
import { characterOf, GAMES } from '../../games/registry';
import { type GameState, otherSide, type Side } from '../../shared/game';
import type { Decision, FighterView, MatchOptions, MatchSummary, Situation } from '../../shared/match';
import { type Move, moveNames } from '../../shared/moves';
import { distanceOf, rangeOf } from '../../shared/situation';
import type { ReadonlyGame } from '../match/game';
import { MatchStats } from '../match/match-stats';

/** What only a fighter's own player can fill in. */
const NO_REPLY_YET = { notes: null, orders: null, invented: [], speaks: false } as const;
const NOT_RECORDED = { activity: null, cornered: null, character: null, habits: null };

/** To the nearest of the opponent's fireballs that has not yet passed. */
function fireballDistanceOf({ fireballs, fighters }: GameState, side: Side): number | null {
  const { x } = fighters[side];
  const gaps = fireballs?.flatMap((ball) => (ball.owner === side || x === null ? [] : (x - ball.x) * ball.direction));
  const ahead = gaps?.filter((gap) => gap >= 0) ?? [];
  return ahead.length > 0 ? Math.round(Math.min(...ahead)) : null;
}

export function situationOf(
  game: Pick<ReadonlyGame, 'state' | 'characters' | 'possibleMoves'>,
  side: Side,
  options: Pick<MatchOptions, 'game' | 'clock' | 'superArt'>,
  { lastMoves, exchanges }: Pick<MatchStats, 'lastMoves' | 'exchanges'> = new MatchStats(),
): Situation {
  const { state, characters } = game;
  const onLeft = isOnLeft(state, side);
  const viewOf = (seat: Side): FighterView => {
    const { health, meter, airborne, stunned, roundsWon, activity, cornered = null } = state.fighters[seat];
    return {
      health,
      meter,
      side: (seat === side) === onLeft ? 'left' : 'right',
      lastMoves: lastMoves[seat],
      airborne,
      stunned,
      roundsWon,
      activity,
      cornered,
      character: GAMES[options.game].characters.length > 1 ? characters[seat].name : null,
      habits: exchanges.habitsOf(seat),
    };
  };
  const me = viewOf(side);
  const opponent = viewOf(otherSide(side));
  const fireballDistance = fireballDistanceOf(state, side);
  const names = game.possibleMoves(side);
  const possible = characters[side].moves.filter(({ name }) => names.includes(name));
  return {
    me,
    opponent,
    distance: distanceOf(state),
    range: rangeOf(state),
    score: me.health - opponent.health,
    timer: state.timer,
    round: state.round,
    incomingFireball: state.fireballs && fireballDistance !== null,
    fireballDistance,
    moves: moveNames(possible.filter(({ power }) => !power)),
    powerMoves: moveNames(possible.filter(({ power }) => power)),
    history: exchanges.historyFor(side),
    clock: options.clock,
    ...NO_REPLY_YET,
    ...factsFor(options, characters[side]),
  };
}

/** A stored decision's situation, with today's facts of its game. What an earlier release did not record is nil. */
export function storedSituation(match: MatchSummary, { side, state }: Pick<Decision, 'side' | 'state'>): Situation {
  return {
    history: null,
    fireballDistance: null,
    clock: match.clock,
    ...NO_REPLY_YET,
    ...state,
    me: { ...NOT_RECORDED, ...state.me },
    opponent: { ...NOT_RECORDED, ...state.opponent },
    ...factsFor(match, characterOf(match.game, match.characters?.[side])),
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
