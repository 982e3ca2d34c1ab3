import { type ComponentProps, type JSX, useState } from 'react';
import { TextInput } from './text-input';

interface NumberInputProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  /** Null leaves the field empty. */
  value: number | null;
  /** Only ever given a number in range: as it is typed, or clamped on leaving the field. */
  onChange(value: number): void;
  /** The field was left empty. */
  onClear?(): void;
  min: number;
  max: number;
  /** Whole numbers, unless this is a fraction. */
  step?: number;
  /** Waits for Enter or for leaving the field, where the digits on the way to a number would do harm. */
  onCommitOnly?: boolean;
}

export function NumberInput({
  value,
  onChange,
  onClear,
  onCommitOnly,
  step = 1,
  ...rest
}: NumberInputProps): JSX.Element {
  const [draft, setDraft] = useState<string | null>(null);
  const whole = Number.isInteger(step);
  const allowed = (typed: number): number => Math.min(rest.max, Math.max(rest.min, whole ? Math.round(typed) : typed));
  return (
    <TextInput
      type="number"
      step={whole ? step : 'any'}
      value={draft ?? value ?? ''}
      onChange={(text) => {
        setDraft(text);
        if (!onCommitOnly && text !== '' && allowed(Number(text)) === Number(text)) onChange(Number(text));
      }}
      onCommit={(text) => {
        setDraft(null);
        if (text === '') onClear?.();
        else if (allowed(Number(text)) !== value) onChange(allowed(Number(text)));
      }}
      {...rest}
    />
  );
}
