import { MAX_PLAN_MOVES, type Move } from '../../src/shared/moves';
import { type Order, type Orders, TRIGGERS, writeOrders } from '../../src/shared/orders';
import type { Random } from '../../src/shared/random';
import { MOVES } from '../../tests/support/moves';
import { pick, type Species } from './evolve';

const upTo = (most: number, random: Random) => 1 + Math.floor(random() * most);
const someMoves = (most: number, random: Random) =>
  Array.from({ length: upTo(most, random) }, () => pick(MOVES, random));

export const LISTS: Species<readonly Move[]> = {
  founders: [...MOVES.map((move) => [move]), ['Megafireball', 'Fireball']],
  create: (random) => someMoves(MAX_PLAN_MOVES, random),
  breed(mother, father, random) {
    const place = Math.floor(random() * mother.length);
    const child = pick(
      [
        mother.with(place, pick(MOVES, random)),
        mother.toSpliced(place, 0, pick(MOVES, random)),
        mother.toSpliced(place, 1),
        [...mother.slice(0, place + 1), ...father.slice(Math.floor(random() * father.length))],
        [...mother.slice(place), ...mother.slice(0, place), ...someMoves(2, random)],
      ],
      random,
    );
    return child.length > 0 ? child.slice(0, MAX_PLAN_MOVES) : father;
  },
  name: (moves) => moves.join(', '),
};

const anOrder = (random: Random): Order => Array.from({ length: random() < 0.75 ? 1 : 2 }, () => someMoves(2, random));

export function ordersFrom(founders: readonly Orders[]): Species<Orders> {
  return {
    founders,
    create: (random) => Object.fromEntries(TRIGGERS.map((trigger) => [trigger, anOrder(random)])),
    breed(mother, father, random) {
      const crossed = random() < 0.4;
      const child = Object.fromEntries(
        TRIGGERS.map((trigger) => [trigger, (crossed && random() < 0.5 ? father : mother)[trigger]]),
      );
      for (let changes = upTo(2, random); changes > 0; changes--) {
        child[pick(TRIGGERS, random)] = random() < 0.1 ? undefined : anOrder(random);
      }
      return child;
    },
    name: writeOrders,
  };
}
