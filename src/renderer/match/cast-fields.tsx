import type { JSX } from 'react';
import { characterOf, GAMES } from '../../games/registry';
import { type CastOptions, castIn } from '../../shared/cast';
import { type Entry, SUPER_ARTS } from '../../shared/fighter';
import { Select } from '../ui/select';
import './cast-fields.css';

const NUMERALS = ['I', 'II', 'III'];

interface CastFieldsProps {
  options: CastOptions;
  value: Entry;
  /** Whose they are, for screen readers. */
  label: string;
  onChange(entry: Entry): void;
}

/** A fighter's character and Super Art. Nothing in a game that offers no choice. */
export function CastFields({ options, value, label, onChange }: CastFieldsProps): JSX.Element | null {
  const { characters } = GAMES[options.game];
  if (characters.length === 1) return null;
  const { character, superArt } = castIn(options, value);
  const { id, superArts } = characterOf(options.game, character);
  return (
    <div className="cast-fields">
      <Select
        aria-label={`Character of ${label}`}
        value={id}
        options={characters.map(({ id, name }) => ({ value: id, label: name }))}
        onChange={(chosen) => onChange({ ...value, character: chosen })}
      />
      {superArt && (
        <Select
          aria-label={`Super Art of ${label}`}
          title="Super Art"
          value={superArt}
          options={SUPER_ARTS.map((art) => ({ value: art, label: `${NUMERALS[art - 1]} · ${superArts[art - 1]}` }))}
          onChange={(chosen) => onChange({ ...value, superArt: chosen })}
        />
      )}
    </div>
  );
}
