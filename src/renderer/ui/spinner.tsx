import { LoaderCircle } from 'lucide-react';
import type { JSX } from 'react';
import { classes } from './classes';

/** `block` centres it, and shows it only once the wait can be noticed. */
export function Spinner({ label, block }: { label: string; block?: boolean }): JSX.Element {
  return (
    <output className={classes('spinner', block && 'spinner-block')}>
      <LoaderCircle size={16} className="spin" />
      {label}
    </output>
  );
}
