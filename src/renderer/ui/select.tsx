import type { ComponentProps, JSX } from 'react';
import { classes } from './classes';

export interface Choice<Value> {
  value: Value;
  label: string;
  /** Shown on hovering. */
  hint?: string;
  disabled?: boolean;
}

interface SelectProps<Value> extends Omit<ComponentProps<'select'>, 'value' | 'onChange'> {
  value: Value;
  options: readonly Choice<Value>[];
  onChange(value: NoInfer<Value>): void;
}

/** Name it with a Field or an aria-label. */
export function Select<Value extends string | number>({
  options,
  onChange,
  className,
  ...rest
}: SelectProps<Value>): JSX.Element {
  return (
    <select
      className={classes('input', className)}
      onChange={({ target }) => {
        const chosen = options[target.selectedIndex];
        if (chosen) onChange(chosen.value);
      }}
      {...rest}
    >
      {options.map(({ value, label, hint, disabled }) => (
        <option key={value} value={value} title={hint} disabled={disabled}>
          {label}
        </option>
      ))}
    </select>
  );
}
