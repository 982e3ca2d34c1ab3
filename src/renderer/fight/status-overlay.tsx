import type { JSX } from 'react';
import type { Pair } from '../../shared/game';
import type { MatchStatus } from '../../shared/match';
import { Spinner } from '../ui/spinner';

/** Says why the picture stands still. */
export function StatusOverlay({ status, names }: { status: MatchStatus; names: Pair<string> }): JSX.Element | null {
  switch (status.state) {
    case 'preparing':
      return (
        <div className="ring-overlay">
          <Spinner label={status.detail} />
        </div>
      );
    case 'paused':
      return (
        <output className="ring-overlay">
          <strong>Paused</strong>
        </output>
      );
    case 'waiting':
      return (
        <output className="ring-overlay">
          <strong>Waiting</strong>
          <span>The game waits for {names[status.side]}. Neither fighter gains time.</span>
          <span className="dim">{status.detail}</span>
        </output>
      );
    case 'retrying':
      return (
        <output className="ring-overlay">
          <strong>{status.throttled ? 'Throttled' : 'Retrying'}</strong>
          <span>The game waits for {names[status.side]}. This does not count against it.</span>
          <span className="dim">{status.detail}</span>
        </output>
      );
    default:
      return null;
  }
}
