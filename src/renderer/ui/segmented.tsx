import { RadioGroup } from 'radix-ui';
import type { JSX } from 'react';
import type { Choice } from './select';

interface SegmentedProps<Value> {
  /** For screen readers. */
  label: string;
  value: Value;
  options: readonly Choice<Value>[];
  onChange(value: NoInfer<Value>): void;
  disabled?: boolean;
}

export function Segmented<Value extends string | number>(props: SegmentedProps<Value>): JSX.Element {
  const { label, value, options, onChange, disabled } = props;
  return (
    <RadioGroup.Root
      className="segmented"
      aria-label={label}
      disabled={disabled}
      value={String(value)}
      onValueChange={(text) => onChange(options.find((option) => String(option.value) === text)?.value ?? value)}
    >
      {options.map((option) => (
        <RadioGroup.Item key={option.value} value={String(option.value)} title={option.hint} disabled={option.disabled}>
          {option.label}
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}
