import type { JSX, ReactNode } from 'react';

export function Stat({ label, value }: { label: string; value: ReactNode }): JSX.Element {
  return (
    <dl className="stat">
      <dt>{label}</dt>
      <dd>{value}</dd>
    </dl>
  );
}
