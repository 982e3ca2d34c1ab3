import type { Situation } from '../../src/shared/match';
import type { Move } from '../../src/shared/moves';
import { TEXTBOOK_ORDERS } from '../../tests/support/textbook';

/** Opens with the textbook's orders, then answers whatever the opponent has been seen to do often. */
export function adaptedOrders({ opponent }: Situation): string {
  const habits = opponent.habits ?? [];
  const total = habits.reduce((sum, { count }) => sum + count, 0);
  const often = (...moves: Move[]) =>
    habits.reduce((sum, { move, count }) => sum + (moves.includes(move) ? count : 0), 0) > total / 8;
  const revisions = [
    often('Fireball', 'Megafireball') && 'When far: Move Closer\nWhen mid: Move Closer or High Kick',
    often('Sweep', 'Medium Kick', 'High Kick') &&
      'When they miss: Super Art or High Kick or Sweep\nWhen close: Low Kick or Medium Punch or Medium Kick',
    often('Block', 'Low Block') && 'When close: Throw or Low Kick or Medium Punch',
  ].filter(Boolean);
  return revisions.length > 0 ? revisions.join('\n').replaceAll('When', '- When') : TEXTBOOK_ORDERS;
}
