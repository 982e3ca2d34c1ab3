import type { JSX, ReactNode } from 'react';
import { classes } from './classes';

interface ScreenProps {
  title: string;
  note?: ReactNode;
  actions?: ReactNode;
  /** Goes on the body, a column that scrolls. */
  className?: string;
  children: ReactNode;
}

export function Screen({ title, note, actions, className, children }: ScreenProps): JSX.Element {
  return (
    <div className="screen">
      <header className="screen-header">
        <div className="screen-heading">
          <h1 className="truncate">{title}</h1>
          {note && <p className="dim">{note}</p>}
        </div>
        {actions}
      </header>
      <div className={classes('screen-body', className)}>{children}</div>
    </div>
  );
}
