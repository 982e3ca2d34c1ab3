import type { Rejection, ReplyStop } from '../../../shared/match';
import type { Move, MoveSet } from '../../../shared/moves';
import type { WrittenOrder } from '../../../shared/order-log';
import {
  MAX_ALTERNATIVES,
  MAX_ORDER_STEPS,
  type Order,
  type Orders,
  TRIGGERS,
  writeOrder,
} from '../../../shared/orders';
import { splitReasoning } from '../../../shared/reasoning';
import { type MoveNames, namesOf } from '../reply/move-names';
import { END_OF_TURN, type ParsedReply } from '../reply/parser';
import { soundsLikeRefusal } from '../reply/refusal';
import { type Remarks, remarksIn } from '../reply/remarks';
import type { Reply } from '../request';
import { type OrderLine, orderLinesOf } from './order-lines';
import { triggersIn } from './trigger-words';

const MAX_REJECTIONS = 12;
const MAX_REJECTION_CHARACTERS = 120;

/** Small models begin their answer by repeating its trigger. */
const TRIGGER_AGAIN = new RegExp(`^when (?:${TRIGGERS.join('|')})[,:] `, 'i');
const ASIDE = /\([^()]*\)?|\[[^[\]]*\d[^[\]]*\]/g;
const AFTERWORD = /(?:[.!] |[.!]$| [-–—] |—| #| \/\/).*/;
/** A reason may name moves that are not chosen, as in "Block to stop a Fireball or Sweep". */
const REASON =
  /,? (?:to|because|since|so|as|for|if|when|while|against|before|after|until|which|but|instead of|rather than|not)\b.*?(?=,? (?:and )?then |[,;]? (?:otherwise|else)\b|, or |$)/gi;
const OR = /[,;]? (?:or else|otherwise|else|or),? | ?\/ ?/i;
const THEN = /(?: ?(?:[,;+]|-?>|→) ?(?:and then |then |and )?| (?:and then|then|and|into|followed by) )/i;
/** In "A, B, or C" the commas stand for "or". */
const ENUMERATION = /^[^,]+(?:,[^,]+)+, or [^,]+$/i;
const KEEPS = /^(?:keep|same|unchanged|no change|as before)\b/i;
const WITHDRAWS = /^(?:(?:do )?nothing|none|no order|cancel|remove)\W*$/i;

export interface ReadOrders extends ParsedReply, Remarks {
  /** An empty order withdraws the one in force. `moves` lists every move that these name. */
  orders: Orders;
}

function readAnswer(answer: string, names: MoveNames, reject: (text: string) => void): Order | null {
  const plain = answer
    .replace(TRIGGER_AGAIN, '')
    .replace(ASIDE, '')
    .replace(AFTERWORD, '')
    .replace(/[[\]]|[,; ]+$/g, '')
    .trim();
  if (WITHDRAWS.test(plain)) return [];
  if (KEEPS.test(plain)) return null;
  const chosen = plain.replace(REASON, '').replace(/ {2,}/g, ' ');
  const steps = ENUMERATION.test(chosen) && !/ then /i.test(chosen) ? [chosen.replace(/,(?! or )/g, ' or')] : null;
  const order = (steps ?? (names.exact(chosen) ? [chosen] : chosen.replace(new RegExp(OR, 'gi'), ' or ').split(THEN)))
    .map((step) =>
      step.split(OR).flatMap((words): Move[] => {
        const item = names.read(words.trim().replace(/^either /i, ''));
        if (item.kind === 'unknown' && item.text !== '') reject(item.text);
        return item.kind === 'move' ? [item.move] : [];
      }),
    )
    .filter((alternatives) => alternatives.length > 0);
  return order.length > 0 ? order.slice(0, MAX_ORDER_STEPS).map((step) => step.slice(0, MAX_ALTERNATIVES)) : null;
}

function isPlainlyAnOrder({ condition, formal }: OrderLine): boolean {
  return formal && /^(?:when|if)\b/i.test(condition);
}

/**
 * Reads the orders in a whole reply. Triggers may be worded freely, and a move is never guessed.
 * `cutShort`: the last line is dropped, since "Jump" or "Low" may be half of a longer name.
 */
export function readOrders(reply: string, moveSet: MoveSet, cutShort = false): ReadOrders {
  const names = namesOf(moveSet);
  const lines = splitReasoning(reply)
    .answer.trimStart()
    .split(/\r\n?|\n/);
  const end = lines.findIndex((line) => END_OF_TURN.test(line));
  const whole = end < 0 ? lines.slice(0, cutShort ? -1 : undefined) : lines.slice(0, end + 1);
  const answer = whole.map((line) => line.split(END_OF_TURN, 1)[0]).join('\n');

  const candidates = orderLinesOf(answer).map((line) => ({ ...line, triggers: triggersIn(line.condition) }));
  // Beside real orders, a sentence is only the model's thinking, and so is a label such as "Their attacks:".
  const plain = candidates.filter(isPlainlyAnOrder);
  const formal = candidates.filter((line) => line.formal && line.triggers.length > 0);
  const meant = plain.length > 0 && plain.length >= formal.length / 2 ? plain : formal.length > 0 ? formal : candidates;

  const orders: Partial<Record<keyof Orders, Order>> = {};
  const rejected: Rejection[] = [];
  for (const line of meant) {
    const reject = (text: string): void => {
      if (line.formal && rejected.length < MAX_REJECTIONS)
        rejected.push({ text: text.slice(0, MAX_REJECTION_CHARACTERS), reason: 'unknown' });
    };
    if (line.triggers.length === 0) {
      if (isPlainlyAnOrder(line)) reject(line.condition);
      continue;
    }
    const order = readAnswer(line.answer, names, reject);
    if (order) for (const trigger of line.triggers) orders[trigger] = order;
  }
  const moves = TRIGGERS.flatMap((trigger) => orders[trigger]?.flat() ?? []);
  const refusal = moves.length === 0 && soundsLikeRefusal(answer);
  return { orders, moves, rejected: refusal ? [] : rejected, refusal, ...remarksIn(answer) };
}

/** A reply that was asked for without a parser, with what its orders add to it. They count from its end. */
export function withOrdersRead<Whole extends Pick<Reply, 'reply' | 'refusal' | 'totalMs'>>(
  reply: Whole,
  moveSet: MoveSet,
  stop: ReplyStop | null,
): Omit<Whole, 'firstMoveMs'> & ReadOrders & Pick<Reply, 'firstMoveMs'> {
  const read = readOrders(reply.reply, moveSet, stop !== 'end');
  const usable = read.moves.length > 0;
  return {
    ...reply,
    ...read,
    refusal: read.refusal || (reply.refusal && !usable),
    firstMoveMs: usable ? reply.totalMs : null,
  };
}

/** The orders in force after a reply. */
export function revised(inForce: Orders, given: Orders): Orders {
  return Object.fromEntries(Object.entries({ ...inForce, ...given }).filter(([, order]) => order.length > 0));
}

export function writtenOrders(orders: Orders): WrittenOrder[] {
  return TRIGGERS.flatMap((when) => (orders[when]?.length ? { when, moves: writeOrder(orders[when]) } : []));
}
