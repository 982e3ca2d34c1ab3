import type { JSX } from 'react';
import { GAME_TITLES, GAMES } from '../../shared/game';
import { CLOCKS, type MatchOptions } from '../../shared/match';
import { Field } from '../ui/field';
import { NumberInput } from '../ui/number-input';
import { Segmented } from '../ui/segmented';
import { Select } from '../ui/select';

const CLOCK_WORDS = {
  live: { label: 'Live', hint: 'The game never waits, so speed counts.' },
  paused: { label: 'Paused', hint: 'The game waits for each reply, so only judgement counts.' },
};

const SUPER_ARTS = [
  { value: 1, label: 'I · Shoryu Reppa' },
  { value: 2, label: 'II · Shinryuken' },
  { value: 3, label: 'III · Shippu Jinraikyaku' },
] as const;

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
          options={GAMES.map((game) => ({ value: game, label: GAME_TITLES[game] }))}
          onChange={(game) => onChange({ game })}
        />
      </Field>
      {value.game === 'sf3' && (
        <Field label="Super art">
          <Select value={value.superArt} options={SUPER_ARTS} onChange={(superArt) => onChange({ superArt })} />
        </Field>
      )}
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
