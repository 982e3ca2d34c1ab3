import { bySide, type Pair } from '../../shared/game';
import type { SideStats } from '../../shared/match';
import { soundsLikeRefusal } from '../agents/reply/refusal';
import { answerIn, type CountedReply, countReplies } from '../match/reply-counts';

/** A match's statistics as the totals hold them. Release 0.1 missed some refusals and counted no unusable replies. */
export function countedStats(stats: Pair<SideStats>, decisions: readonly CountedReply[]): Pair<SideStats> {
  if (stats[0].unusable || decisions.every(({ moves }) => moves.length > 0)) return stats;
  const reread = decisions.map((reply) => ({
    ...reply,
    refusal: reply.refusal || (reply.moves.length === 0 && soundsLikeRefusal(answerIn(reply))),
  }));
  return bySide((side) => ({ ...stats[side], ...countReplies(reread, side) }));
}
