import { factsOf, type Move } from '../../shared/moves';
import { STANDARD_MOVES } from '../standard-moves';
import { isDangerous, punishes, rowOf } from './frame-data';
import type { Sight } from './sight';
import { type Choice, draw, type Options, REACH, type Style, upgraded } from './style';

/** Heaviest first. */
const PUNISHERS: readonly Move[] = ['Megapunch', 'High Kick', 'Sweep', 'Medium Kick', 'Medium Punch', 'Low Kick'];
/** Past this eagerness, the opponent is expected to attack again as soon as they can. */
const RECKLESS = 0.45;
/** Just beyond the longest kick. */
const SAFE_DISTANCE = REACH.sweep + 14;
const WALK_SPEED = 2.5;

function punish(sight: Sight, options: Options): Choice | null {
  const { distance, foeBusy } = sight;
  if (distance < REACH.punch && punishes('Super Art', sight) && options.possible().includes('Super Art')) {
    return 'Super Art';
  }
  if (distance < REACH.throw && punishes('High Punch', sight)) return ['High Punch', 'Megapunch'];
  const move = PUNISHERS.find((punisher) => punishes(punisher, sight));
  if (move) return move;
  return distance >= REACH.sweep && foeBusy >= 10 + (distance - REACH.sweep) / WALK_SPEED ? 'Move Closer' : null;
}

function meetJump({ distance, approach, foeBusy }: Sight): Choice | null {
  if (foeBusy >= 7 && distance - approach * 6 < REACH.throw) return 'Megapunch';
  return distance - approach * foeBusy < REACH.punch ? 'Block' : null;
}

function meetFireball({ distance, foeBusy, fireballFrames }: Sight): Choice | null {
  if (distance < REACH.jump && foeBusy >= 20 && fireballFrames > 4) return 'Hurricane';
  return fireballFrames < 24 && fireballFrames > 0 ? 'Low Block' : null;
}

/** Someone who never stops swinging cannot block a fireball, and runs into an uppercut. */
function outwait({ distance, foeBusy, lastAttack }: Sight, options: Options): Choice | null {
  if (rowOf(lastAttack)?.dodgesFireballs) return distance > REACH.jump ? 'Move Closer' : 'Low Block';
  if (distance > SAFE_DISTANCE) return upgraded('Fireball', 'Megafireball', options);
  if (distance < REACH.throw && foeBusy < 4) return upgraded('Megapunch', 'Super Uppercut', options);
  return 'Low Block';
}

function probe({ distance, approach }: Sight, options: Options): Choice | null {
  if (distance > REACH.jump + 50) return draw({ 'Move Closer': 2, Fireball: 1 }, options);
  if (distance > REACH.sweep + 30) return draw({ 'Move Closer': 4, 'Low Block': 1, Fireball: 1 }, options);
  if (distance > REACH.sweep) return approach > 0 ? 'Medium Kick' : draw({ 'Move Closer': 1, 'Low Block': 1 }, options);
  if (distance <= REACH.throw) return draw({ Throw: 4, 'Low Kick': 2, 'Low Block': 2 }, options);
  const poke = distance < REACH.punch ? 'Medium Punch' : 'Sweep';
  const move = draw({ 'Low Block': 3, 'Medium Kick': 2, [poke]: 2, 'Move Closer': 1 }, options);
  return move === 'Medium Punch' ? [move, upgraded('Fireball', 'Megafireball', options)] : move;
}

/** Blocks, punishes what missed or was blocked, swats jumps, and throws those who only block. */
export const master: Style = {
  reactionFrames: 14,
  hesitation: 0,
  escapes: 0.5,
  react(sight, options) {
    const { foe, foeBusy, distance } = sight;
    if (foe.activity === 'down') return null;
    const answer = sight.fireballFrames < 40 ? meetFireball(sight) : null;
    if (answer) return answer;
    if (foe.attack === 'Megapunch' || foe.attack === 'Super Uppercut') {
      if (foeBusy > 18) return distance > REACH.throw && !isDangerous(sight) ? 'Move Closer' : 'Low Block';
      return punish(sight, options);
    }
    if (foe.airborne) return meetJump(sight);
    if (foe.stunned) return punish(sight, options);
    if (foe.attack === null || foeBusy === 0) return null;
    if (factsOf(STANDARD_MOVES, foe.attack)?.kind === 'projectile' && foe.activity === 'attacking') {
      return distance < REACH.jump ? 'Low Block' : null;
    }
    if (isDangerous(sight)) return distance < REACH.jump ? 'Low Block' : null;
    return punish(sight, options);
  },
  plan(sight, options) {
    const { foe, foeBusy, distance } = sight;
    if (foe.activity === 'down') return distance > REACH.sweep + 40 && foeBusy > 15 ? 'Move Closer' : 'Low Block';
    return sight.eagerness > RECKLESS ? outwait(sight, options) : probe(sight, options);
  },
};
