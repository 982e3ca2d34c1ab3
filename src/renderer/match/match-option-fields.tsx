import type { JSX } from 'react';
import { characterOf, GAME_IDS, GAMES } from '../../games/registry';
import { CLOCKS, type MatchOptions } from '../../shared/match';
import { Field } from '../ui/field';
import { NumberInput } from '../ui/number-input';
import { Segmented } from '../ui/segmented';
import { Select } from '../ui/select';

const CLOCK_WORDS = {
  live: { label: 'Live', hint: 'The game never waits, so speed counts.' },
  paused: { label: 'Paused', hint: 'The game waits for each reply, so only judgement counts.' },
};

const NUMERALS = { 1: 'I', 2: 'II', 3: 'III' };

interface MatchOptionFieldsProps {
  value: MatchOptions;
  onChange(changes: Partial<MatchOptions>): void;
}

export function MatchOptionFields({ value, onChange }: MatchOptionFieldsProps): JSX.Element {
  const { superArts } = characterOf(value.game);
  const superArtOptions = ([1, 2, 3] as const).map((art) => ({
    value: art,
    label: `${NUMERALS[art]} · ${superArts[art - 1]}`,
  }));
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
      {superArts.length > 0 && (
        <Field label="Super art">
          <Select value={value.superArt} options={superArtOptions} onChange={(superArt) => onChange({ superArt })} />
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
