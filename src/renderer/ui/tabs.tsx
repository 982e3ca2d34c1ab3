import { Tabs as Primitive } from 'radix-ui';
import type { JSX, ReactNode } from 'react';
import type { Choice } from './select';

interface TabsProps<Value> {
  /** For screen readers. */
  label: string;
  value: Value;
  options: readonly Choice<Value>[];
  onChange(value: NoInfer<Value>): void;
  /** The chosen tab's content. */
  children: ReactNode;
}

export function Tabs<Value extends string>({
  label,
  value,
  options,
  onChange,
  children,
}: TabsProps<Value>): JSX.Element {
  return (
    <Primitive.Root className="tabs" value={value} onValueChange={(chosen) => onChange(chosen as Value)}>
      <Primitive.List className="tabs-list" aria-label={label}>
        {options.map((option) => (
          <Primitive.Trigger key={option.value} value={option.value} disabled={option.disabled}>
            {option.label}
          </Primitive.Trigger>
        ))}
      </Primitive.List>
      <Primitive.Content className="tabs-panel" value={value}>
        {children}
      </Primitive.Content>
    </Primitive.Root>
  );
}
