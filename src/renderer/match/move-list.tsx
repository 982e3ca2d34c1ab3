import './feed.css';
import { Check, X } from 'lucide-react';
import type { JSX } from 'react';
import { describeStop } from '../../shared/display/reply-stops';
import type { Decision } from '../../shared/match';
import { Badge } from '../ui/badge';
import { classes } from '../ui/classes';

const REJECTIONS = { unknown: 'No such move', unavailable: 'Not possible then' };

/** What was read from a reply: its orders, or else its moves. The first `played` moves are ticked off. */
export function MoveList({
  moves,
  rejected,
  orders,
  played = 0,
}: Pick<Decision, 'moves' | 'rejected' | 'orders'> & { played?: number }): JSX.Element | null {
  const read = orders ?? moves;
  if (read.length + rejected.length === 0) return null;
  return (
    <ol className="decision-moves">
      {read.map((move, place) => (
        <li key={place} className={classes('move', place < played && 'move-played')}>
          {place < played && <Check size={11} strokeWidth={3} role="img" aria-label="Played" aria-hidden={false} />}
          {move}
        </li>
      ))}
      {rejected.map(({ text, reason }, place) => (
        <li key={place} className="move move-rejected" title={REJECTIONS[reason]}>
          <X size={11} strokeWidth={3} role="img" aria-label={REJECTIONS[reason]} aria-hidden={false} />
          <span className="truncate">{text}</span>
        </li>
      ))}
    </ol>
  );
}

/** A refusal, an unusual end or a lack of moves. Nothing for a whole reply that gave a move. */
export function ReplyBadge({
  moves,
  refusal,
  stop = null,
}: Pick<Decision, 'moves' | 'refusal'> & Partial<Pick<Decision, 'stop'>>): JSX.Element | null {
  if (refusal) return <Badge tone="bad">Refused</Badge>;
  const usable = moves.length > 0;
  const words = describeStop(stop) ?? (usable ? null : 'No usable move');
  return words === null ? null : <Badge tone={usable || stop === 'interrupted' ? undefined : 'warning'}>{words}</Badge>;
}
