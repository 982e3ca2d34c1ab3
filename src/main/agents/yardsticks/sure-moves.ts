import type { Situation } from '../../../shared/match';
import type { Move } from '../../../shared/moves';
import type { MoveProfile } from '../../../shared/situation';
import { offeredIn } from '../situation';

/** A move is a habit once it has been made this often, and is this share of all that they do. */
const HABIT = { count: 3, share: 0.75 };
/** Frames to strike, within which an attack lands on a fighter who has just missed. */
const QUICK_FRAMES = 16;
const JUMP_IN_PIXELS = 115;

function habitOf({ opponent: { habits } }: Situation): Move | undefined {
  const [first] = habits ?? [];
  const all = habits?.reduce((sum, { count }) => sum + count, 0) ?? 0;
  return first && first.count >= HABIT.count && first.count >= all * HABIT.share ? first.move : undefined;
}

/** The move that the game's table says will work, when the situation leaves nothing to guess. */
export function sureMove(situation: Situation): Move | undefined {
  const { opponent, distance, moveFacts, incomingFireball } = situation;
  if (distance === null || incomingFireball) return undefined;
  const offered = offeredIn(situation);
  const inReach = moveFacts
    .filter(({ move, reach }) => offered.includes(move) && reach !== null && reach >= distance)
    .sort((a, b) => (b.damage ?? 0) - (a.damage ?? 0));
  const strongest = (suits: (facts: MoveProfile) => unknown = () => true): Move | undefined =>
    inReach.find(suits)?.move;
  const beating = (...what: string[]): Move | undefined =>
    strongest(({ beats }) => beats?.split(' and ').some((beaten) => what.includes(beaten)));

  if (opponent.stunned || opponent.habits?.length === 0) return strongest();
  if (opponent.activity === 'recovering') return strongest(({ speed }) => (speed ?? 0) <= QUICK_FRAMES);
  const jumpsIn = opponent.airborne && opponent.lastMoves.at(-1) === 'Jump Kick' && distance <= JUMP_IN_PIXELS;
  if (jumpsIn && (opponent.activity === 'free' || opponent.activity === 'attacking'))
    return moveFacts.find(({ move, beats }) => beats === 'jumps' && offered.includes(move))?.move;
  if (opponent.activity !== 'free' || opponent.airborne) return undefined;
  const habit = habitOf(situation);
  const theirs = moveFacts.find(({ move }) => move === habit);
  if (habit === 'Block' || habit === 'Low Block') return beating(habit, 'both blocks');
  if (habit === 'Fireball') return beating('fireballs');
  if (!theirs?.reach || theirs.reach < distance || habit === 'Jump Kick') return undefined;
  return theirs.beats === 'both blocks' ? strongest(({ beats }) => beats === 'jumps') : 'Low Block';
}
