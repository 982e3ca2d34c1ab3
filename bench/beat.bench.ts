// Usage: npm run bench -- beat [MATCHES]

import { Plan } from '../src/main/agents/plan';
import { situationOf } from '../src/main/agents/situation';
import { PAUSED_BEAT_FRAMES } from '../src/shared/clocks';
import { FRAMES_PER_SECOND } from '../src/shared/game';
import { DEFAULT_MATCH_OPTIONS, type Situation } from '../src/shared/match';
import { MAX_PLAN_MOVES, type Move } from '../src/shared/moves';
import { seededRandom } from '../src/shared/random';
import { type Contender, winRate } from '../tests/support/dojo';
import { heading, report } from './report';

const matches = Number(process.argv[2] ?? 200);
const BEATS = [20, 30, 45, 60, 120];
/** The share of moves drawn at random. Without any, a pair of policies plays one match over and over. */
const WHIM = 0.2;

type Policy = (situation: Situation) => Move[];

/** Three ways of reading the fight. Each gives its best move first, and then what it would do next. */
const POLICIES: Record<string, Policy> = {
  textbook: ({ opponent, range, distance, incomingFireball, powerMoves }) => {
    if (opponent.airborne && opponent.activity !== 'down' && range !== 'far') return ['Megapunch', 'Fireball'];
    if (incomingFireball) return range === 'far' ? ['Fireball'] : ['Block', 'Move Closer'];
    if (opponent.activity === 'down') return ['Move Closer', 'Low Block'];
    if (range === 'close' && opponent.activity === 'attacking') return ['Low Block', 'Medium Kick'];
    if (range === 'close')
      return powerMoves.includes('Super Art') ? ['Super Art', 'Fireball'] : ['Medium Kick', 'Sweep'];
    return (distance ?? 0) <= 110 ? ['High Kick', 'Fireball'] : ['Fireball', 'Move Closer'];
  },
  rushing: ({ range, opponent, incomingFireball }) => {
    if (range !== 'close') return incomingFireball ? ['Jump Kick', 'Sweep'] : ['Move Closer', 'Hurricane'];
    return opponent.activity === 'blocking' ? ['Throw', 'Move Closer'] : ['Medium Punch', 'Medium Kick'];
  },
  zoning: ({ range, opponent, powerMoves }) => {
    if (opponent.airborne && range !== 'far') return ['Megapunch', 'Move Away'];
    if (range === 'close') return ['Sweep', 'Jump Away'];
    return [powerMoves.includes('Megafireball') ? 'Megafireball' : 'Fireball', 'Move Away'];
  },
};

/** The paused clock's rule, with the beat as an argument. */
function asked(policy: Policy, beat: number, length: number): Contender {
  return (seat, seed) => {
    const random = seededRandom(2 * seed + seat.side);
    const plan = new Plan(seat, () => {});
    let frame = 0;
    return {
      poll() {
        if (frame % beat === 0) {
          plan.dropQueued();
          const now = situationOf(seat.game, seat.side, DEFAULT_MATCH_OPTIONS);
          const moves = policy(now).map((move) =>
            random() < WHIM ? now.moves[Math.floor(random() * now.moves.length)] : move,
          );
          for (let place = 0; place < length; place++)
            plan.add({ move: moves[place % moves.length], earliestFrame: 0 });
        }
        return plan.nextPad(frame++);
      },
      endRound() {
        plan.clear();
        frame = 0;
      },
    };
  };
}

const policies = Object.values(POLICIES);
/** A draw counts as half. */
const score = async (first: Contender, second: Contender) =>
  ((await winRate(first, second, matches / 2)) + 1 - (await winRate(second, first, matches / 2))) / 2;
const mean = async (rates: Promise<number>[]) =>
  (100 * (await Promise.all(rates)).reduce((sum, rate) => sum + rate)) / rates.length;

for (const beat of BEATS) {
  heading(
    `A beat of ${beat} frames: ${(FRAMES_PER_SECOND / beat).toFixed(1)} requests a second, ${matches} matches a pair`,
  );
  const target = beat === PAUSED_BEAT_FRAMES ? { atMost: 55 } : undefined;
  for (const length of [1, 2]) {
    const short = policies.map((policy) => score(asked(policy, beat, length), asked(policy, beat, MAX_PLAN_MOVES)));
    report(`A policy cut to ${length} beats the same with 6`, await mean(short), '%', target);
  }
  const sharpest = policies.map((policy) => score(asked(policy, beat, 6), asked(policy, 15, 6)));
  report('It beats the same asked every 15 frames', await mean(sharpest), '%');
}
