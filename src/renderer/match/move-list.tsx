import './feed.css';
import { Check, X } from 'lucide-react';
import type { JSX } from 'react';
import type { Decision } from '../../shared/match';
import { Badge } from '../ui/badge';
import { classes } from '../ui/classes';

const REJECTIONS = { unknown: 'No such move', unavailable: 'Not possible then' };

/** What was read from a reply. The first `played` moves are ticked off. */
export function MoveList({
  moves,
  rejected,
  played = 0,
}: Pick<Decision, 'moves' | 'rejected'> & { played?: number }): JSX.Element | null {
  if (moves.length + rejected.length === 0) return null;
  return (
    <ol className="decision-moves">
      {moves.map((move, place) => (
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

/** Why a whole reply gave no move. Nothing, if it gave one. */
export function NoMoveBadge({ moves, refusal }: Pick<Decision, 'moves' | 'refusal'>): JSX.Element | null {
  if (moves.length > 0) return null;
  return <Badge tone={refusal ? 'bad' : 'warning'}>{refusal ? 'Refused' : 'No usable move'}</Badge>;
}
