import { CircleCheck, CircleDashed } from 'lucide-react';
import type { JSX, ReactNode } from 'react';
import type { Check } from '../../shared/setup';
import { withCommands } from '../ui/problem-note';

/** `children` are the means to mend it. */
export function CheckRow({ check, children }: { check: Check; children: ReactNode }): JSX.Element {
  const Icon = check.ok ? CircleCheck : CircleDashed;
  return (
    <li className="setup-check" aria-label={check.name}>
      <Icon
        size={20}
        className={check.ok ? 'tone-good' : 'tone-warning'}
        role="img"
        aria-label={check.ok ? 'Done' : 'To do'}
      />
      <div className="grow">
        <h3>{check.name}</h3>
        <p className={check.ok ? 'dim' : undefined}>{check.detail}</p>
        {children ? (
          <div className="setup-fix">{children}</div>
        ) : (
          <p className="dim">{withCommands(check.remedy ?? '')}</p>
        )}
      </div>
    </li>
  );
}
