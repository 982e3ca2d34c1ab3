import type { JSX } from 'react';
import type { IntervalPlace } from '../../shared/display/board-table';
import './interval-bar.css';

/** A rating and its interval, placed by `intervalScale`. It is drawn in the current text colour. */
export function IntervalBar({ left, width, dot }: IntervalPlace): JSX.Element {
  return (
    <span className="interval-bar" aria-hidden>
      <i style={{ left, width }} />
      <b style={{ left: dot }} />
    </span>
  );
}
