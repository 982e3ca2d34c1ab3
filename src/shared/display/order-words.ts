import type { Entry } from '../fighter';
import { KINDS } from '../fighter-kinds';
import { givesOrders, kindOf } from '../fighter-spec';
import { formatMs } from '../format';
import type { Decision } from '../match';
import { orderLine } from '../order-log';
import { alwaysThinks } from '../reasoning';

/** With move lists, a fighter this slow stands idle for about half of a live round. */
const SLOW_REACTION_MS = 2000;
const SAYS_SO = /\b(?:no changes?|unchanged|keep)\b/i;

/** Why this fighter would do better on the live clock with standing orders. Null when nothing says so. */
export function whyOrders({ spec, sampling }: Entry, reactionMs: number | null): string | null {
  if (!KINDS[kindOf(spec)].readsPrompt || givesOrders(spec)) return null;
  if ((sampling?.reasoning ?? 'none') !== 'none' || (reactionMs === null && alwaysThinks(spec)))
    return 'It thinks before it answers, and a live game does not wait.';
  if (reactionMs === null || reactionMs < SLOW_REACTION_MS) return null;
  return `It takes ${formatMs(reactionMs)} to answer, and a live game does not wait.`;
}

/** What a reply did to the standing orders, a line for each. Null for a reply that was not read for orders. */
export function orderChanges({ orders, state }: Pick<Decision, 'orders' | 'state'>): string[] | null {
  if (!orders) return null;
  const before = state.orders ?? [];
  const kept = before.map(orderLine);
  const withdrawn = before.filter(
    ({ when }) => !orders.some((line) => line.startsWith(orderLine({ when, moves: '' }))),
  );
  return [
    ...orders.filter((line) => !kept.includes(line)),
    ...withdrawn.map(({ when }) => orderLine({ when, moves: 'nothing' })),
  ];
}

/** A reply that leaves the orders as they are has done its job, though it names no move. */
export function keepsOrders(
  decision: Pick<Decision, 'orders' | 'moves' | 'note' | 'rejected' | 'refusal' | 'reply'>,
): boolean {
  const { orders, moves, note, rejected, refusal, reply } = decision;
  const meansTo = moves.length > 0 || note !== undefined || SAYS_SO.test(reply);
  return Boolean(orders?.length) && rejected.length === 0 && !refusal && meansTo;
}
