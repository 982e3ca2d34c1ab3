import { CircleAlert } from 'lucide-react';
import type { JSX, ReactNode } from 'react';
import type { Problem } from '../../shared/errors';

/** Nothing, when there is no problem. */
export function ProblemNote({ problem, action }: { problem: Problem | null; action?: ReactNode }): JSX.Element | null {
  if (!problem) return null;
  return (
    <div className="problem" role="alert">
      <CircleAlert size={17} />
      <div className="grow">
        <p>{problem.message}</p>
        {problem.remedy && <p className="dim">{problem.remedy}</p>}
      </div>
      {action}
    </div>
  );
}
