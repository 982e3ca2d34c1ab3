import type { Situation } from '../../../shared/match';
import type { Move } from '../../../shared/moves';
import type { Random } from '../../../shared/random';

/** Each move's weight in a draw. */
type Odds = Readonly<Record<Move, number>>;

/** A throw reaches at `touching`, a kick at `kick`, a spinning kick at `spin`, and a jump at `jump`. In pixels. */
const WITHIN = { touching: 66, kick: 112, spin: 150, jump: 205 };
/** A fireball at this distance arrives after the reply does, and from `jump` on there is time to clear it. */
const FIREBALL = { block: 130, jump: 225 };
const GUESSED_DISTANCES = [60, 100, 160, 220];

/** The share of the opponent's recent and usual moves that are among these. */
function tendency({ opponent }: Situation, ...moves: Move[]): number {
  const habits = opponent.habits ?? [];
  const count = (some: typeof habits): number => some.reduce((sum, habit) => sum + habit.count, 0);
  const lately = opponent.lastMoves.filter((move) => moves.includes(move)).length;
  return (count(habits.filter(({ move }) => moves.includes(move))) + lately) / (count(habits) + 3);
}

function oddsIn(situation: Situation, distance: number): Odds {
  const { opponent, fireballDistance } = situation;
  const fireballs = tendency(situation, 'Fireball', 'Megafireball');
  const leaps = tendency(situation, 'Jump Kick', 'Jump Closer', 'Hurricane');
  const blocks = tendency(situation, 'Block', 'Low Block', 'Move Away');
  const uppercuts = tendency(situation, 'Megapunch');

  if (opponent.stunned) return distance <= WITHIN.kick ? { 'Super Art': 99, 'High Kick': 1 } : { 'Move Closer': 1 };
  if (fireballDistance !== null && fireballDistance >= FIREBALL.jump) return { 'Jump Kick': 1 };
  if (fireballDistance !== null && fireballDistance >= FIREBALL.block) return { Hurricane: 1 };
  if (opponent.airborne && opponent.activity !== 'down' && distance <= WITHIN.spin) {
    // A missed uppercut is over by the time that the reply comes, and whoever threw it is open.
    const rising = opponent.lastMoves.at(-1) === 'Megapunch';
    return rising
      ? { 'Super Art': 9, Sweep: 1, 'High Kick': 1 }
      : { 'Super Art': 9, Megapunch: 1, 'Super Uppercut': 1 };
  }
  const guard = { 'Low Block': 12 * uppercuts };
  if (distance <= WITHIN.touching) {
    if (opponent.activity === 'blocking') return { Throw: 1 };
    return {
      ...guard,
      'Super Art': 30,
      Megapunch: 3,
      'Super Uppercut': 2,
      Throw: 1 + 9 * blocks,
      'High Punch': 1,
      Sweep: 1,
    };
  }
  if (distance <= WITHIN.kick) {
    return {
      ...guard,
      'Super Art': 30,
      Sweep: 3,
      'High Kick': 2,
      'Medium Kick': 2,
      Hurricane: 1,
      Megapunch: 6 * leaps,
    };
  }
  const fireball = { Fireball: 3 * Math.max(0, 1 - 2 * leaps) + 4 * uppercuts, Megafireball: 2 };
  if (distance <= WITHIN.spin) {
    return { ...fireball, Hurricane: 2, 'Jump Kick': 1 + 6 * fireballs, 'High Kick': 4 * leaps };
  }
  if (distance <= WITHIN.jump) return { ...fireball, 'Jump Kick': 1 + 6 * fireballs, Hurricane: 1 + 3 * fireballs };
  return { Fireball: 3 * (1 - fireballs), Megafireball: 2, 'Move Closer': 1, 'Jump Kick': 4 * fireballs };
}

/** Chooses from nothing but what a model is told. It draws its move, so that it has no pattern to exploit. */
export function readFight(situation: Situation, random: Random): Move[] {
  const distance = situation.distance ?? GUESSED_DISTANCES[situation.timer % GUESSED_DISTANCES.length] ?? 0;
  const usable = (move: Move): boolean => situation.moves.includes(move) || situation.powerMoves.includes(move);
  const odds = Object.entries(oddsIn(situation, distance)).filter(([move]) => usable(move));
  let roll = random() * odds.reduce((sum, [, weight]) => sum + weight, 0);
  const drawn = odds.find(([, weight]) => {
    roll -= weight;
    return roll < 0;
  });
  return [drawn?.[0] ?? 'Move Closer'];
}
