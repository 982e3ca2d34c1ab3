import type { Move } from './moves';

/** Each reads on from "When". Of the orders that apply, the one that comes first here is followed. */
export const TRIGGERS = [
  'they jump in',
  'a fireball comes',
  'they attack',
  'they miss',
  'they block',
  'they are down',
  'they are dizzy',
  'close',
  'mid',
  'far',
] as const;
export type Trigger = (typeof TRIGGERS)[number];

export const TRIGGER_MEANINGS: Readonly<Record<Trigger, string>> = {
  'they jump in': 'they are in the air and will land near you',
  'a fireball comes': 'one is flying at you',
  'they attack': 'an attack can reach you, or they keep attacking and are in reach',
  'they miss': 'their attack missed or was blocked, and they have not recovered',
  'they block': 'they are blocking',
  'they are down': 'they are knocked down',
  'they are dizzy': 'they cannot act for two seconds',
  close: 'most strikes reach',
  mid: 'a jump reaches',
  far: 'only a fireball reaches',
};

export const MAX_ORDER_STEPS = 4;
export const MAX_ALTERNATIVES = 4;

/** Moves joined by `or`. One is drawn from those that are possible, so a move that is named twice is likelier. */
export type Alternatives = readonly Move[];

/** Steps joined by commas, and played in turn. */
export type Order = readonly Alternatives[];

/** A later reply revises them with `{ ...inForce, ...given }`. */
export type Orders = Readonly<Partial<Record<Trigger, Order>>>;

export function writeOrder(order: Order): string {
  return order.map((alternatives) => alternatives.join(' or ')).join(', ');
}

/** As a model writes them, in the order in which they are tried. */
export function writeOrders(orders: Orders): string {
  return TRIGGERS.flatMap((trigger) => {
    const order = orders[trigger];
    return order ? `- When ${trigger}: ${writeOrder(order)}` : [];
  }).join('\n');
}
