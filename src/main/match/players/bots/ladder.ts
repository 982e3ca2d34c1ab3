import { draw, REACH, type Style, upgraded } from './style';

export const idle: Style = { reactionFrames: 0, hesitation: 60, plan: () => null };

export const random: Style = {
  reactionFrames: 0,
  hesitation: 14,
  plan(_sight, options) {
    const moves = options.possible();
    return moves[Math.floor(options.random() * moves.length)] ?? null;
  },
};

/** Walks in and keeps swinging. It never blocks. */
export const rushdown: Style = {
  reactionFrames: 20,
  hesitation: 8,
  plan({ distance, foe, foeBusy }, options) {
    if (distance > REACH.jump || (foe.activity === 'down' && foeBusy > 10 && distance > REACH.throw))
      return 'Move Closer';
    if (distance > REACH.sweep) {
      return draw(
        [
          [5, 'Move Closer'],
          [3, 'Jump Kick'],
          [2, 'Hurricane'],
        ],
        options,
      );
    }
    if (distance > REACH.uppercut) {
      const heavy = upgraded('High Kick', 'Super Art', options);
      return draw(
        [
          [3, 'Medium Kick'],
          [2, heavy],
          [2, 'Sweep'],
          [2, 'Move Closer'],
        ],
        options,
      );
    }
    const uppercut = upgraded('Megapunch', 'Super Uppercut', options);
    return draw(
      [
        [3, 'Throw'],
        [2, 'Low Kick'],
        [2, 'High Punch'],
        [2, ['Medium Punch', 'Hurricane']],
        [1, uppercut],
      ],
      options,
    );
  },
};

/** Keeps its distance behind fireballs, and meets jumps with an uppercut. */
export const zoner: Style = {
  reactionFrames: 16,
  hesitation: 3,
  react({ foe, foeBusy, distance, approach }) {
    const jumpingIn = foe.airborne && foe.activity !== 'down' && approach > 0;
    return jumpingIn && foeBusy > 5 && distance < REACH.punch ? 'Megapunch' : null;
  },
  plan({ foe, distance, fireballFrames }, options) {
    const fireball = upgraded('Fireball', 'Megafireball', options);
    if (fireballFrames < 22) return 'Block';
    if (foe.airborne && foe.activity !== 'down') return 'Move Away';
    if (distance > REACH.jump) return fireball;
    if (distance > REACH.sweep)
      return draw(
        [
          [6, fireball],
          [3, 'Move Away'],
          [1, 'Jump Away'],
        ],
        options,
      );
    return draw(
      [
        [3, 'Sweep'],
        [3, ['Medium Punch', fireball]],
        [2, 'Jump Away'],
        [1, 'Low Block'],
      ],
      options,
    );
  },
};
