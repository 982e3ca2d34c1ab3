import type { Side } from './game';
import type { Move } from './moves';

/** One order in words: `when` reads on from "When". */
export interface WrittenOrder {
  when: string;
  moves: string;
}

/** What happened to a fighter's standing orders. `given` holds all that are in force after a reply. */
export type OrderNews =
  | { kind: 'given'; orders: WrittenOrder[] }
  | { kind: 'fired'; when: string; move: Move }
  | { kind: 'hit'; when: string };

export type OrderEvent = OrderNews & { side: Side; frame: number };

/** An order in force. It is counted from when it was last changed. */
export interface CountedOrder extends WrittenOrder {
  used: number;
  hits: number;
  /** No order has fired since this one did. */
  latest: boolean;
  /** What the latest reply replaced: empty for an order that it added, and null for one that it kept. */
  replaced: string | null;
}

/** Prompts, the window and replays all count with this, so they agree. */
export function ordersAfter(inForce: readonly CountedOrder[], news: OrderNews): CountedOrder[] {
  switch (news.kind) {
    case 'given':
      return news.orders.map((order) => {
        const old = inForce.find(({ when }) => when === order.when);
        if (old?.moves === order.moves) return { ...old, replaced: null };
        return { ...order, used: 0, hits: 0, latest: false, replaced: inForce.length > 0 ? (old?.moves ?? '') : null };
      });
    case 'fired':
      return inForce.map((order) => {
        const latest = order.when === news.when;
        return { ...order, latest, used: order.used + Number(latest) };
      });
    case 'hit':
      // A fireball can land after the order that threw it has been replaced.
      return inForce.map((order) =>
        order.when === news.when && order.hits < order.used ? { ...order, hits: order.hits + 1 } : order,
      );
  }
}

export function ordersFrom(log: readonly OrderNews[]): CountedOrder[] {
  return log.reduce(ordersAfter, []);
}

export function orderLine({ when, moves }: WrittenOrder): string {
  return `When ${when}: ${moves}`;
}
