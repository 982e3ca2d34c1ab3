import { MOVE_FACTS } from '../../../../shared/moves';
import type { Sight } from './sight';
import { type Choice, draw, type Options, REACH, type Style, upgraded } from './style';

/** The heaviest attack that lands before the opponent can act again. */
function punish({ distance, foeBusy }: Sight, options: Options): Choice | null {
  if (foeBusy >= 9 && distance < REACH.punch && options.possible().includes('Super Art')) return 'Super Art';
  if (foeBusy >= 11 && distance < REACH.throw) return ['High Punch', 'Megapunch'];
  if (foeBusy >= 6 && distance < REACH.uppercut) return 'Megapunch';
  if (foeBusy >= 9 && distance < REACH.sweep) return 'Sweep';
  if (foeBusy >= 7 && distance < REACH.punch) return 'Medium Punch';
  return foeBusy >= 10 + (distance - REACH.sweep) / 3 && distance >= REACH.sweep ? 'Move Closer' : null;
}

function meetJump({ distance, approach, foeBusy }: Sight): Choice | null {
  if (foeBusy >= 7 && distance - approach * 6 < REACH.throw) return 'Megapunch';
  return distance - approach * foeBusy < REACH.punch ? 'Block' : null;
}

function meetFireball({ distance, foeBusy, fireballFrames }: Sight): Choice | null {
  if (distance < REACH.jump && foeBusy >= 20 && fireballFrames > 10) return 'Hurricane';
  return fireballFrames < 24 && fireballFrames > 0 ? 'Low Block' : null;
}

/** Blocks, punishes what it blocked, swats jumps, and throws those who only block. */
export const master: Style = {
  reactionFrames: 12,
  hesitation: 0,
  react(sight, options) {
    const { foe, foeBusy, distance } = sight;
    if (foe.activity === 'down') return null;
    if (sight.fireballFrames < 40) {
      const answer = meetFireball(sight);
      if (answer) return answer;
    }
    if (foe.attack === 'Megapunch' || foe.attack === 'Super Uppercut') {
      if (foe.airborne && foeBusy > 18) return distance > REACH.throw ? 'Move Closer' : 'Low Block';
      return punish(sight, options);
    }
    if (foe.airborne) return meetJump(sight);
    if (foe.stunned || foe.activity === 'recovering') return punish(sight, options);
    if (foe.attack === null || foeBusy === 0) return null;
    return distance < REACH.jump || MOVE_FACTS[foe.attack].kind === 'projectile' ? 'Low Block' : null;
  },
  plan({ foe, foeBusy, distance, approach }, options) {
    if (foe.activity === 'down') return distance > REACH.sweep && foeBusy > 15 ? 'Move Closer' : 'Low Block';
    if (distance > REACH.jump + 50)
      return draw(
        [
          [2, 'Move Closer'],
          [1, 'Fireball'],
        ],
        options,
      );
    if (distance > REACH.sweep + 30)
      return draw(
        [
          [4, 'Move Closer'],
          [1, 'Low Block'],
        ],
        options,
      );
    if (distance > REACH.sweep)
      return approach > 0
        ? 'Medium Kick'
        : draw(
            [
              [1, 'Move Closer'],
              [1, 'Low Block'],
            ],
            options,
          );
    if (distance > REACH.throw) {
      const poke = ['Medium Punch', upgraded('Fireball', 'Megafireball', options)] as const;
      return draw(
        [
          [3, 'Low Block'],
          [2, 'Medium Kick'],
          [2, distance < REACH.punch ? poke : 'Sweep'],
          [1, 'Move Closer'],
        ],
        options,
      );
    }
    return draw(
      [
        [4, 'Throw'],
        [2, 'Low Kick'],
        [2, 'Low Block'],
      ],
      options,
    );
  },
};
