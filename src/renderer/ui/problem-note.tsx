import { CircleAlert } from 'lucide-react';
import type { JSX, ReactNode } from 'react';
import type { Problem } from '../../shared/errors';

/** Remedies put commands between backticks. */
export function withCommands(text: string): ReactNode[] {
  return text.split(/`([^`]+)`/).map((part, place) => (place % 2 === 1 ? <code key={place}>{part}</code> : part));
}

/** Nothing, when there is no problem. */
export function ProblemNote({ problem, action }: { problem: Problem | null; action?: ReactNode }): JSX.Element | null {
  if (!problem) return null;
  return (
    <div className="problem" role="alert">
      <CircleAlert size={17} />
      <div className="grow">
        <p>{withCommands(problem.message)}</p>
        {problem.remedy && <p className="dim">{withCommands(problem.remedy)}</p>}
      </div>
      {action}
    </div>
  );
}
