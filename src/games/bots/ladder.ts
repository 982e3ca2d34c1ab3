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
  hesitation: 10,
  plan({ distance, foe, foeBusy }, options) {
    const followUp = foe.activity === 'down' && foeBusy > 10 && distance > REACH.throw;
    if (distance > REACH.jump || followUp) return 'Move Closer';
    if (distance > REACH.sweep) return draw({ 'Move Closer': 4, 'Jump Kick': 3, Hurricane: 3 }, options);
    if (distance > REACH.uppercut) {
      const heavy = upgraded('High Kick', 'Super Art', options);
      return draw({ 'Medium Kick': 3, [heavy]: 2, Sweep: 2, 'Move Closer': 2 }, options);
    }
    const uppercut = upgraded('Megapunch', 'Super Uppercut', options);
    const move = draw({ Throw: 3, 'Low Kick': 2, 'High Punch': 2, 'Medium Punch': 2, [uppercut]: 1 }, options);
    return move === 'Medium Punch' ? [move, 'Hurricane'] : move;
  },
};

/** Keeps its distance behind fireballs, and meets jumps with an uppercut. */
export const zoner: Style = {
  reactionFrames: 18,
  hesitation: 6,
  react({ foe, foeBusy, distance, approach }) {
    const jumpingIn = foe.airborne && foe.activity !== 'down' && approach > 0;
    return jumpingIn && foeBusy > 5 && distance < REACH.punch ? 'Megapunch' : null;
  },
  plan({ foe, distance, fireballFrames }, options) {
    const fireball = upgraded('Fireball', 'Megafireball', options);
    if (fireballFrames < 22) return 'Block';
    if (foe.airborne && foe.activity !== 'down') return 'Move Away';
    if (distance > REACH.jump) return draw({ [fireball]: 6, 'Move Away': 1 }, options);
    if (distance > REACH.sweep) return draw({ [fireball]: 6, 'Move Away': 3, 'Jump Away': 1 }, options);
    const move = draw({ Sweep: 3, 'Medium Punch': 3, 'Jump Away': 2, 'Low Block': 1 }, options);
    return move === 'Medium Punch' ? [move, fireball] : move;
  },
};
