import type { ComponentProps, JSX } from 'react';
import { classes } from './classes';

interface SliderProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  /** For screen readers. */
  label: string;
  value: number;
  onChange(value: number): void;
}

export function Slider({ label, onChange, className, ...rest }: SliderProps): JSX.Element {
  return (
    <input
      type="range"
      className={classes('slider', className)}
      aria-label={label}
      onChange={({ target }) => onChange(target.valueAsNumber)}
      {...rest}
    />
  );
}
