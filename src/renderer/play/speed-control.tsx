import './play.css';
import type { JSX } from 'react';
import type { Entry } from '../../shared/fighter';
import { givesOrders } from '../../shared/fighter-spec';
import { formatMs, formatPercent } from '../../shared/format';
import { fairSpeed, SLOWEST_SPEED, SPEED_STEP } from '../../shared/game-speed';
import { useEvent, useQuery } from '../hooks';
import { Button } from '../ui/button';
import { Slider } from '../ui/slider';

interface SpeedControlProps {
  value: number;
  onChange(speed: number): void;
  opponent: Entry;
  /** The opponent's reaction in the match being played, which comes before its stored one. */
  currentReactionMs?: number | null;
}

export function SpeedControl({ value, onChange, opponent, currentReactionMs }: SpeedControlProps): JSX.Element {
  const { data: storedReactionMs, reload } = useQuery('play.reactionMs', { spec: opponent.spec });
  useEvent('match.saved', reload);
  const reactionMs = currentReactionMs ?? storedReactionMs ?? null;
  // With standing orders a fighter reacts as fast as a person, however long its model takes.
  const suggested = reactionMs && !givesOrders(opponent.spec) ? fairSpeed(reactionMs) : null;
  return (
    <div className="play-speed">
      <span className="field-label">Game speed</span>
      <Slider
        label="Game speed"
        aria-valuetext={formatPercent(value)}
        min={SLOWEST_SPEED}
        max={1}
        step={SPEED_STEP}
        value={value}
        onChange={onChange}
      />
      <span className="play-speed-value">{formatPercent(value)}</span>
      {suggested !== null && (
        <Button
          size="small"
          variant={suggested === value ? 'quiet' : undefined}
          title="At this speed the model’s wait costs it as few frames as a person’s reaction does."
          onClick={() => onChange(suggested)}
        >
          Fair at {formatPercent(suggested)}
          <span className="dim">reacts in {formatMs(reactionMs)}</span>
        </Button>
      )}
    </div>
  );
}
