import type { Situation } from '../../../shared/match';
import type { Move } from '../../../shared/moves';
import type { Random } from '../../../shared/random';
import { sureMove } from './sure-moves';

/** Each move's weight in a draw. */
type Odds = Readonly<Record<Move, number>>;

type Doing = 'standing' | 'blocking' | 'jumping' | 'uppercutting' | 'throwingFireballs' | 'down' | 'dizzy';

/** In pixels: where a throw reaches, a kick, a spinning kick, and a jump. */
const BANDS = [66, 112, 160, 220, Infinity];
const GUESSED_DISTANCES = [60, 100, 150, 200];
/** Each recent failure of a move leaves it this much of its weight, so that a loop cannot catch it again and again. */
const DOUBT = 0.3;
const FINISHERS = { 'Super Art': 20, 'Super Uppercut': 2 };

/**
 * For what the opponent is doing, the odds in each band, nearest first. They follow what paid best, half a second
 * later, in some 2,000 rounds against blind lists. The lesser choices keep its own attacks from fading.
 */
// biome-ignore format: a line for each band.
const ODDS: Record<Doing, readonly Odds[]> = {
  standing: [
    { ...FINISHERS, Megapunch: 6, Hurricane: 2, 'High Kick': 1, Throw: 1 },
    { ...FINISHERS, Megapunch: 4, 'Jump Kick': 3, Sweep: 2, Hurricane: 2, 'Medium Punch': 1 },
    { 'Jump Kick': 4, Megapunch: 1, Hurricane: 2, 'High Kick': 1, Megafireball: 1 },
    { 'Jump Kick': 5, Fireball: 2, Hurricane: 1, Megafireball: 2 },
    { Fireball: 3, 'Jump Kick': 2, Megafireball: 2 },
  ],
  blocking: [
    { Throw: 1 },
    { 'Jump Kick': 1, Sweep: 1 },
    { 'Jump Kick': 2, 'Move Closer': 1 },
    { 'Jump Kick': 2, Fireball: 1 },
    { Fireball: 1, 'Move Closer': 1 },
  ],
  jumping: [
    { ...FINISHERS, Megapunch: 4, 'Jump Kick': 2, Sweep: 1 },
    { ...FINISHERS, Megapunch: 4, Sweep: 2, Block: 1 },
    { ...FINISHERS, Hurricane: 3, 'Move Away': 2, 'High Kick': 1, 'Jump Kick': 1 },
    { 'Jump Kick': 2, Sweep: 1, 'High Kick': 1 },
    { Fireball: 2, Hurricane: 1, Megafireball: 2 },
  ],
  uppercutting: [
    { ...FINISHERS, Sweep: 2, Megapunch: 2, 'High Kick': 2, Hurricane: 2 },
    { ...FINISHERS, 'High Kick': 5, Megapunch: 1, 'Jump Kick': 1, Hurricane: 1 },
    { 'High Kick': 2, Hurricane: 3, Fireball: 3 },
    { Fireball: 2, Hurricane: 2, 'Jump Kick': 1 },
    { Fireball: 2, Hurricane: 1 },
  ],
  throwingFireballs: [
    { ...FINISHERS, Sweep: 2, 'Medium Kick': 1 },
    { Hurricane: 2, 'High Kick': 1, 'Jump Kick': 1 },
    { 'Jump Kick': 3, Hurricane: 2 },
    { 'Jump Kick': 3, Hurricane: 1 },
    { 'Jump Kick': 2, Hurricane: 1, Block: 2 },
  ],
  down: [
    { 'Jump Kick': 2, Hurricane: 1 },
    { 'Jump Kick': 4, Hurricane: 2, Fireball: 1 },
    { 'Jump Kick': 3, Hurricane: 1, Fireball: 1 },
    { 'Jump Kick': 2, Fireball: 1 },
    { Fireball: 2, Hurricane: 1 },
  ],
  dizzy: [
    { ...FINISHERS, Megapunch: 1 },
    { ...FINISHERS, 'High Kick': 1 },
    { 'Jump Kick': 1 },
    { 'Jump Kick': 1 },
    { 'Move Closer': 1 },
  ],
};

/** For getting up within a jump's reach, where the opponent has had time to prepare an attack. */
const RISING: Odds = { ...FINISHERS, Block: 3, 'Jump Kick': 3, 'Move Away': 2, Megapunch: 1, 'High Kick': 1 };
const RISING_PIXELS = 160;

function doingOf({ opponent: { stunned, activity, airborne, lastMoves }, incomingFireball }: Situation): Doing {
  const move = lastMoves.at(-1) ?? '';
  if (stunned) return 'dizzy';
  if (activity === 'down') return 'down';
  if (incomingFireball || (/fireball/i.test(move) && activity === 'attacking')) return 'throwingFireballs';
  if (move === 'Megapunch' && (activity === 'attacking' || activity === 'recovering')) return 'uppercutting';
  if (activity !== 'hurt' && (move.startsWith('Jump') || (airborne && activity === 'free'))) return 'jumping';
  return activity === 'blocking' ? 'blocking' : 'standing';
}

function oddsIn(situation: Situation, distance: number): Odds {
  // By the time that a busy fighter can act, what is sure now has passed.
  const sure = (situation.me.activity === 'free' || situation.opponent.stunned) && sureMove(situation);
  if (sure) return { [sure]: 1 };
  if (situation.me.activity === 'down' && distance <= RISING_PIXELS) return RISING;
  return ODDS[doingOf(situation)][BANDS.findIndex((within) => distance <= within)] ?? {};
}

function failuresOf(move: Move, { history }: Situation): number {
  return history?.filter((each) => each.who === 'me' && each.move === move && each.result !== 'hit').length ?? 0;
}

/** Chooses from nothing but what a model is told. It draws its move, so that it has no pattern to exploit. */
export function readFight(situation: Situation, random: Random): Move[] {
  const distance = situation.distance ?? GUESSED_DISTANCES[situation.timer % GUESSED_DISTANCES.length] ?? 0;
  const usable = (move: Move): boolean => situation.moves.includes(move) || situation.powerMoves.includes(move);
  const odds = Object.entries(oddsIn(situation, distance))
    .filter(([move]) => usable(move))
    .map(([move, weight]) => [move, weight * DOUBT ** failuresOf(move, situation)] as const);
  let roll = random() * odds.reduce((sum, [, weight]) => sum + weight, 0);
  const drawn = odds.find(([, weight]) => {
    roll -= weight;
    return roll < 0;
  });
  return [drawn?.[0] ?? 'Move Closer'];
}
