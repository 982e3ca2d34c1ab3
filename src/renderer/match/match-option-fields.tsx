import type { JSX } from 'react';
import { GAME_IDS, GAMES } from '../../games/registry';
import { CLOCKS, type MatchOptions } from '../../shared/match';
import { Field } from '../ui/field';
import { NumberInput } from '../ui/number-input';
import { Segmented } from '../ui/segmented';

const CLOCK_WORDS = {
  live: { label: 'Live', hint: 'The game never waits, so speed counts.' },
  paused: { label: 'Paused', hint: 'The game waits for each reply, so only judgement counts.' },
};

interface MatchOptionFieldsProps {
  value: MatchOptions;
  onChange(changes: Partial<MatchOptions>): void;
}

export function MatchOptionFields({ value, onChange }: MatchOptionFieldsProps): JSX.Element {
  return (
    <>
      <Field label="Game" group>
        <Segmented
          label="Game"
          value={value.game}
          options={GAME_IDS.map((game) => ({ value: game, label: GAMES[game].title }))}
          onChange={(game) => onChange({ game })}
        />
      </Field>
      <Field label="Clock" hint={CLOCK_WORDS[value.clock].hint} group>
        <Segmented
          label="Clock"
          value={value.clock}
          options={CLOCKS.map((clock) => ({ value: clock, ...CLOCK_WORDS[clock] }))}
          onChange={(clock) => onChange({ clock })}
        />
      </Field>
      <div className="row">
        <Field label="Rounds" className="grow" group>
          <Segmented<MatchOptions['rounds']>
            label="Rounds"
            value={value.rounds}
            options={[
              { value: 1, label: 'One' },
              { value: 3, label: 'Best of 3' },
            ]}
            onChange={(rounds) => onChange({ rounds })}
          />
        </Field>
        <Field label="Seconds">
          <NumberInput
            value={value.roundSeconds}
            min={1}
            max={99}
            onChange={(roundSeconds) => onChange({ roundSeconds })}
          />
        </Field>
      </div>
    </>
  );
}
