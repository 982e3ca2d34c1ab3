import type { JSX, ReactNode } from 'react';
import { classes } from './classes';

interface PanelProps {
  title?: string;
  note?: ReactNode;
  actions?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Panel({ title, note, actions, className, children }: PanelProps): JSX.Element {
  return (
    <section className={classes('panel', className)} aria-label={title}>
      {title && (
        <div className="row">
          <div className="grow">
            <h2>{title}</h2>
            {note && <p className="panel-note">{note}</p>}
          </div>
          {actions}
        </div>
      )}
      {children}
    </section>
  );
}
