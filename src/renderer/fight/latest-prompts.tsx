import type { JSX } from 'react';
import { CORNER_NAMES, SIDES } from '../../shared/game';
import type { MatchSnapshot } from '../../shared/match';

/** The state that each model was last sent. */
export function LatestPrompts({ match }: { match: MatchSnapshot }): JSX.Element {
  return (
    <div className="ring-prompts">
      {SIDES.map((side) => {
        const latest = match.decisions.findLast((decision) => decision.side === side);
        return (
          latest?.prompt.turn && (
            <section key={side} className={`side-${side}`}>
              <h2>What {CORNER_NAMES[side].toLowerCase()} was last told</h2>
              <pre>{latest.prompt.turn}</pre>
            </section>
          )
        );
      })}
    </div>
  );
}
