import './feed.css';
import { type JSX, memo } from 'react';
import { keepsOrders, orderChanges } from '../../shared/display/order-words';
import { formatCost, formatCount, formatMs } from '../../shared/format';
import type { Decision } from '../../shared/match';
import { Badge } from '../ui/badge';
import { classes } from '../ui/classes';
import { MoveList, ReplyBadge } from './move-list';

const SHOWN_REJECTIONS = 4;
const SHOWN_CHARACTERS = 280;

interface DecisionCardProps {
  decision: Decision;
  /** Shows all of a long reply, in place of its end. */
  whole?: boolean;
}

/** One request: what the model thought and said, and what came of it. */
export const DecisionCard = memo(function DecisionCard({ decision, whole }: DecisionCardProps): JSX.Element {
  const { reply, reasoning, moves, rejected, played, fault, refusal, interrupted, state } = decision;
  const streaming = decision.totalMs === null && !interrupted && !fault;
  const shown = (text: string): string =>
    whole || text.length <= SHOWN_CHARACTERS ? text.trim() : `…${text.slice(-SHOWN_CHARACTERS)}`;
  const changes = orderChanges(decision);
  const kept = changes?.length === 0 && keepsOrders(decision);
  const tokens = `${formatCount(decision.inputTokens)} tokens in, ${formatCount(decision.outputTokens)} out`;
  // Only release 0.1's decisions have no `stop`, and its estimates bound nothing.
  const mark = decision.estimated ? (decision.stop ? '≤' : '~') : '';
  return (
    <article
      className={classes(
        `decision side-${decision.side}`,
        streaming && 'decision-streaming',
        whole && 'decision-whole',
      )}
    >
      <div className="decision-head">
        <span className="grow truncate">
          {`Round ${decision.round} · ${state.timer} s${state.range === 'unknown' ? '' : ` · ${state.range}`}`}
        </span>
        {decision.firstMoveMs !== null && <b title="Time to the first move">{formatMs(decision.firstMoveMs)}</b>}
      </div>
      {reasoning && <p className="decision-reasoning">{shown(reasoning)}</p>}
      {streaming && !reply && <p className="decision-thinking">Thinking…</p>}
      {reply.trim() && (whole || !changes || !(changes.length > 0 || kept)) && (
        <p className="decision-reply">{shown(reply)}</p>
      )}
      <MoveList
        moves={moves}
        orders={changes ?? undefined}
        rejected={whole ? rejected : rejected.slice(0, SHOWN_REJECTIONS)}
        played={played}
      />
      {!whole && changes && decision.note && <p className="decision-reasoning">{decision.note}</p>}
      {fault && <p className="decision-fault">Not counted: {fault}</p>}
      {!streaming && (
        <div className="decision-head">
          {kept && <Badge>No change</Badge>}
          {!fault && !kept && (
            <ReplyBadge moves={changes ?? moves} refusal={refusal} stop={interrupted ? 'interrupted' : decision.stop} />
          )}
          <span className="grow truncate decision-cost" title={decision.estimated ? `${tokens} (an estimate)` : tokens}>
            {mark}
            {formatCount(decision.inputTokens + decision.outputTokens)} tokens
            {decision.costUsd ? ` · ${mark}${formatCost(decision.costUsd)}` : ''}
          </span>
        </div>
      )}
    </article>
  );
});
