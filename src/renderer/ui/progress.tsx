import type { JSX } from 'react';

/** `value` runs from 0 to 1, and null is unknown. */
export function Progress({ label, value }: { label: string; value: number | null }): JSX.Element {
  return <progress className="progress" aria-label={label} value={value ?? undefined} />;
}
