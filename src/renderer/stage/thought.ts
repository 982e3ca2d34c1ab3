import { forAudience } from '../../shared/display/audience-words';
import { orderChanges } from '../../shared/display/order-words';
import type { Decision } from '../../shared/match';
import type { Move } from '../../shared/moves';
import { type CountedOrder, orderLine } from '../../shared/order-log';
import { splitReasoning } from '../../shared/reasoning';

const MOST_CHARACTERS = 200;
/** Words stay up for this many of the fighter's replies. */
const REMEMBERED_REPLIES = 6;

export interface Thought {
  /** What it means to do. */
  plan: string;
  /** What it said to the audience or, failing that, to itself. */
  words: string;
}

export function listOf(moves: readonly Move[]): string {
  return moves.join(' › ');
}

const shown = (text: string): string => forAudience(text.slice(0, MOST_CHARACTERS));

function planOf(decision: Decision): string {
  if (decision.moves.length > 0) return listOf(decision.moves);
  const changes = orderChanges(decision);
  if (changes) return changes[0] ?? '';
  return decision.totalMs === null ? '' : shown(splitReasoning(decision.reply).answer);
}

function wordsOf(decisions: readonly Decision[]): string {
  const said = decisions.findLast(({ say }) => say)?.say;
  if (said) return `“${shown(said)}”`;
  const latest = decisions.findLast(({ note, reasoning }) => note || reasoning);
  // Reasoning ends on its conclusion.
  const sentences = forAudience(latest?.reasoning.slice(-2 * MOST_CHARACTERS) ?? '').split(/(?<=[.!?]) /);
  return shown(latest?.note ?? (latest?.totalMs === null ? sentences.at(-2) : sentences.at(-1)) ?? '');
}

/** From one fighter's decisions so far. A fault's text is never shown, since it may name a server or a file. */
export function thoughtOf(decisions: readonly Decision[], orders: readonly CountedOrder[]): Thought {
  const recent = decisions.slice(-REMEMBERED_REPLIES).filter(({ fault }) => !fault);
  const fired = orders.find(({ latest }) => latest);
  const plan = fired ? orderLine(fired) : recent.map(planOf).findLast(Boolean);
  return { plan: plan ?? 'Thinking…', words: wordsOf(recent) };
}
