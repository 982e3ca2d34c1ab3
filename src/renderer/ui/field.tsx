import type { JSX, ReactNode } from 'react';
import { classes } from './classes';

interface FieldProps {
  label: string;
  hint?: ReactNode;
  /** For content that is not one input, such as a Segmented or a picker, and so carries its own name. */
  group?: boolean;
  className?: string;
  children: ReactNode;
}

export function Field({ label, hint, group, className, children }: FieldProps): JSX.Element {
  const Labelled = group ? 'div' : 'label';
  return (
    <div className={classes('field', className)}>
      <Labelled className="field">
        <span className="field-label">{label}</span>
        {children}
      </Labelled>
      {hint && <span className="field-hint">{hint}</span>}
    </div>
  );
}
