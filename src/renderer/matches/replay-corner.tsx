import { ChevronLeft, ChevronRight, FlaskConical } from 'lucide-react';
import { type JSX, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { KINDS } from '../../shared/fighter-kinds';
import { givesOrders } from '../../shared/fighter-spec';
import { formatCount, formatMs, formatStoredCost } from '../../shared/format';
import { CORNER_NAMES, FRAME_MS, type Side } from '../../shared/game';
import type { Decision, MatchSummary, SideStats } from '../../shared/match';
import { ordersFrom } from '../../shared/order-log';
import { fromPortable, type PortableMatch } from '../../shared/replay';
import { DecisionCard } from '../match/decision-card';
import { OrdersPanel } from '../match/orders-panel';
import { Badge } from '../ui/badge';
import { Button, IconButton } from '../ui/button';
import { Stat } from '../ui/stat';
import type { Playhead } from './playhead';

interface CornerProps {
  match: PortableMatch;
  side: Side;
  playhead: Playhead;
  /** Takes a decision's index. An exported page has no studio, and no prompts. */
  onOpenInStudio?(decision: number): void;
}

/** On the live clock the game ran on while the model thought, so a reply belongs to the frame at which it came. */
export function frameOfReply(
  { clock, frames }: MatchSummary,
  { frame, fault, firstMoveMs, totalMs }: Decision,
): number {
  const waitedMs = clock === 'live' && fault === null ? (firstMoveMs ?? totalMs ?? 0) : 0;
  return Math.min(frames, frame + Math.round(waitedMs / FRAME_MS));
}

function Decisions({ match, side, playhead, onOpenInStudio }: CornerProps): JSX.Element {
  const decisions = useMemo(() => fromPortable(match).decisions.filter((each) => each.side === side), [match, side]);
  const frames = useMemo(() => decisions.map((decision) => frameOfReply(match, decision)), [match, decisions]);
  // Several decisions can share a frame, so the one stepped to is remembered.
  const [stepped, setStepped] = useState(-1);
  const place = useStore(playhead.position, ({ frame }) =>
    frames[stepped] === frame ? stepped : frames.findLastIndex((start) => start <= frame),
  );
  const decision = decisions[place];

  function stepTo(wanted: number): void {
    const frame = frames[wanted];
    if (frame === undefined) return;
    setStepped(wanted);
    playhead.stopAt(frame);
  }

  if (decisions.length === 0) return <p className="feed-note">It made no decision.</p>;
  return (
    <>
      <div className="row replay-stepper">
        <IconButton icon={ChevronLeft} label="Previous decision" size="small" onClick={() => stepTo(place - 1)} />
        <span className="grow dim">
          {decision ? `Decision ${place + 1} of ${formatCount(decisions.length)}` : 'No reply yet'}
        </span>
        <IconButton icon={ChevronRight} label="Next decision" size="small" onClick={() => stepTo(place + 1)} />
      </div>
      {onOpenInStudio && (
        <Button size="small" icon={FlaskConical} onClick={() => onOpenInStudio((decision ?? decisions[0])?.index ?? 0)}>
          Open in the studio
        </Button>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div className="feed-list" tabIndex={0}>
        {decision && <DecisionCard decision={decision} whole />}
        {decision && onOpenInStudio && (
          <>
            <details className="replay-prompt" open>
              <summary>What it was told</summary>
              <pre>{decision.prompt.turn}</pre>
            </details>
            <details className="replay-prompt">
              <summary>System prompt</summary>
              <pre>{decision.prompt.system}</pre>
            </details>
          </>
        )}
      </div>
    </>
  );
}

function OrdersAtPlayhead({ match, side, playhead }: CornerProps): JSX.Element {
  const log = useMemo(() => match.orderLog?.filter((event) => event.side === side) ?? [], [match, side]);
  const past = useStore(playhead.position, ({ frame }) => log.findLastIndex((event) => event.frame <= frame) + 1);
  const orders = useMemo(() => ordersFrom(log.slice(0, past)), [log, past]);
  return <OrdersPanel orders={orders} />;
}

function MoveCounts({ stats, scripted }: { stats: SideStats; scripted: boolean }): JSX.Element {
  const counts = Object.entries(stats.moveCounts).sort(([, first], [, second]) => second - first);
  return (
    <>
      {scripted && <p className="feed-note">A scripted bot, not a language model.</p>}
      <ol className="feed-moves">
        {counts.map(([move, count]) => (
          <li key={move} className="move">{`${move} ×${formatCount(count)}`}</li>
        ))}
      </ol>
    </>
  );
}

/** One fighter's match, with the decision that the picture is showing. */
export function ReplayCorner(props: CornerProps): JSX.Element {
  const { match, side } = props;
  const { identities, fighters, stats, winner } = match;
  const { kind, entry } = identities[side];
  const orders = givesOrders(entry.spec);
  const { damageDealt, reactionMs, hits, attacks } = stats[side];
  return (
    <section className={`feed side-${side}`} aria-label={`${CORNER_NAMES[side]} corner: ${fighters[side]}`}>
      <div className="row">
        <h2 className="grow feed-name" title={fighters[side]}>
          {fighters[side]}
        </h2>
        {winner === side && <Badge tone="good">Won</Badge>}
      </div>
      <div className="feed-stats">
        <Stat label="Damage" value={formatCount(damageDealt)} />
        {KINDS[kind].replies ? (
          <>
            <Stat label={orders ? 'Replies in' : 'Reaction'} value={formatMs(reactionMs)} />
            <Stat label="Cost" value={formatStoredCost(stats[side], match)} />
          </>
        ) : (
          attacks > 0 && (
            <>
              <Stat label="Attacks" value={formatCount(attacks)} />
              <Stat label="Hits" value={formatCount(hits)} />
            </>
          )
        )}
      </div>
      {orders && <OrdersAtPlayhead {...props} />}
      {KINDS[kind].replies ? (
        <Decisions {...props} />
      ) : (
        <MoveCounts stats={stats[side]} scripted={KINDS[kind].scripted} />
      )}
    </section>
  );
}
