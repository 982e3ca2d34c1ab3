import { CircleCheck, CircleDashed } from 'lucide-react';
import type { JSX, ReactNode } from 'react';
import { withCommands } from '../../../renderer/ui/problem-note';
import type { Check } from '../../../shared/setup';

export interface ChecksProps {
  checks: readonly Check[];
  onChange(): void;
}

interface CheckRowProps {
  check: Check;
  /** Beside the name. */
  action?: ReactNode;
  /** The means to mend it. */
  children?: ReactNode;
}

export function CheckRow({ check, action, children }: CheckRowProps): JSX.Element {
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
        {check.remedy && <p className="dim">{withCommands(check.remedy)}</p>}
        <div className="setup-fix">{children}</div>
      </div>
      {action}
    </li>
  );
}
