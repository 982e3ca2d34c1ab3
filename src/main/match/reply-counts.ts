import { keepsOrders } from '../../shared/display/order-words';
import type { Side } from '../../shared/game';
import type { Decision, SideStats, UnusableCause } from '../../shared/match';
import { splitReasoning } from '../../shared/reasoning';

const QUOTE_CHARACTERS = 300;

export type CountedReply = Pick<
  Decision,
  'side' | 'fault' | 'interrupted' | 'reply' | 'moves' | 'rejected' | 'refusal' | 'stop' | 'orders' | 'note'
>;

export function answerIn({ reply }: CountedReply): string {
  return splitReasoning(reply).answer.trim();
}

function whyUnusable(reply: CountedReply): UnusableCause | null {
  if (reply.moves.length > 0 || keepsOrders(reply)) return null;
  if (reply.stop === 'filtered') return 'filtered';
  if (reply.refusal) return 'refused';
  if (reply.stop === 'length' || reply.stop === 'cut') return 'cutOff';
  return answerIn(reply) === '' ? 'empty' : 'noMove';
}

export function countReplies(
  decisions: readonly CountedReply[],
  side: Side,
): Pick<SideStats, 'replies' | 'linesListed' | 'inventions' | 'refusals' | 'unusable'> {
  const replies = decisions.filter((each) => each.side === side && each.fault === null && !each.interrupted);
  // The bullet points of a refusal are not meant as moves.
  const rejected = replies.flatMap((reply) => (reply.refusal ? [] : reply.rejected));
  const unusable: SideStats['unusable'] = {};
  const refusals: string[] = [];
  for (const reply of replies) {
    const cause = whyUnusable(reply);
    if (cause) unusable[cause] = (unusable[cause] ?? 0) + 1;
    if (cause === 'refused') refusals.push(answerIn(reply).slice(0, QUOTE_CHARACTERS));
  }
  return {
    replies: replies.length,
    linesListed: rejected.length + replies.reduce((sum, { moves }) => sum + moves.length, 0),
    inventions: rejected.filter(({ reason }) => reason === 'unknown').map(({ text }) => text),
    refusals,
    unusable,
  };
}
