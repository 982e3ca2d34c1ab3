import { KINDS } from '../../shared/fighter-kinds';
import './feed.css';
import { PenLine } from 'lucide-react';
import type { JSX } from 'react';
import { givesOrders } from '../../shared/fighter-spec';
import { formatCost, formatCount, formatMs } from '../../shared/format';
import { CORNER_NAMES, type Side } from '../../shared/game';
import { Badge } from '../ui/badge';
import { Stat } from '../ui/stat';
import { DecisionCard } from './decision-card';
import { OrdersPanel } from './orders-panel';
import { type LiveMatch, reactionOf } from './use-match';

interface FeedProps {
  match: LiveMatch;
  side: Side;
}

/** One corner's live words and moves, newest first. */
export function Feed({ match, side }: FeedProps): JSX.Element {
  const { name, kind } = match.identities[side];
  return (
    <section className={`feed side-${side}`} aria-label={`${CORNER_NAMES[side]} corner: ${name}`}>
      <div className="row">
        <h2 className="grow feed-name" title={name}>
          {name}
        </h2>
        <Badge>{KINDS[kind].title}</Badge>
      </div>
      {KINDS[kind].replies ? <Decisions match={match} side={side} /> : <Moves match={match} side={side} />}
    </section>
  );
}

function Decisions({ match, side }: FeedProps): JSX.Element {
  const decisions = match.decisions.filter((decision) => decision.side === side);
  const { inputTokens, outputTokens, costUsd, estimated } = match.spend[side];
  const orders = givesOrders(match.identities[side].entry.spec);
  const cards = decisions.map((decision) => ({
    frame: decision.frame,
    element: <DecisionCard key={decision.index} decision={decision} />,
  }));
  const marks = match.promptChanges
    .filter((change) => change.side === side)
    .map(({ frame, label }, place) => ({
      frame,
      element: (
        <p key={`change-${place}`} className="feed-mark">
          <PenLine size={13} />
          Prompt changed to {label}
        </p>
      ),
    }));
  const entries = [...marks, ...cards].sort((earlier, later) => earlier.frame - later.frame).reverse();
  return (
    <>
      <div className="feed-stats">
        <Stat label={orders ? 'Replies in' : 'Reaction'} value={formatMs(reactionOf(match, side))} />
        <Stat label="Tokens" value={formatCount(inputTokens + outputTokens)} />
        <Stat label="Cost" value={formatCost(costUsd, estimated)} />
      </div>
      {orders && <OrdersPanel orders={match.orders[side]} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div className="feed-list" tabIndex={0}>
        {entries.length > 0 ? entries.map(({ element }) => element) : <p className="feed-note">No decision yet.</p>}
      </div>
    </>
  );
}

function Moves({ match, side }: FeedProps): JSX.Element {
  const moves = match.playedMoves[side];
  const scripted = KINDS[match.identities[side].kind].scripted;
  return (
    <>
      {scripted && <p className="feed-note">A scripted bot, not a language model.</p>}
      <ol className="feed-moves">
        {moves.toReversed().map(({ move, frame }) => (
          <li key={frame} className="move move-played">
            {move}
          </li>
        ))}
      </ol>
    </>
  );
}
