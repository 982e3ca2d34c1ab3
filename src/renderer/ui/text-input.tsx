import type { ComponentProps, JSX } from 'react';
import { classes } from './classes';

interface TextInputProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  onChange?(text: string): void;
  /** Called on Enter, and on leaving the field. */
  onCommit?(text: string): void;
}

export function TextInput({ onChange, onCommit, className, ...rest }: TextInputProps): JSX.Element {
  return (
    <input
      className={classes('input', className)}
      onChange={({ target }) => onChange?.(target.value)}
      onBlur={({ target }) => onCommit?.(target.value)}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && onCommit?.(currentTarget.value)}
      {...rest}
    />
  );
}
