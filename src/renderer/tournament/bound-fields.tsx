import type { JSX } from 'react';
import { type Amount, TOURNAMENT_LIMITS as LIMITS, type TournamentBounds } from '../../shared/tournament';
import { Field } from '../ui/field';
import { NumberInput } from '../ui/number-input';

interface BoundFieldsProps {
  /** Null where the format sets it. */
  matches: number | null;
  budget: Amount;
  /** A bound is offered only if something is spent against it. */
  spend: Amount;
  onChange(changes: TournamentBounds): void;
}

export function BoundFields({ matches, budget, spend, onChange }: BoundFieldsProps): JSX.Element {
  return (
    <>
      {matches !== null && (
        <Field label="Matches">
          <NumberInput
            min={1}
            max={LIMITS.matches}
            value={matches}
            onChange={(count) => onChange({ matches: count })}
          />
        </Field>
      )}
      {spend.usd > 0 && (
        <Field label="Budget, in dollars">
          <NumberInput
            min={0}
            max={LIMITS.budgetUsd}
            step={0.01}
            value={budget.usd}
            onChange={(budgetUsd) => onChange({ budgetUsd })}
          />
        </Field>
      )}
      {spend.tokens > 0 && (
        <Field label="Token cap">
          <NumberInput
            min={1}
            max={LIMITS.tokenCap}
            value={budget.tokens}
            onChange={(tokenCap) => onChange({ tokenCap })}
          />
        </Field>
      )}
    </>
  );
}
