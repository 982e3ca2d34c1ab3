import { Bug } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { type Problem, toProblem } from '../../shared/errors';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';

/** Keeps one broken screen from taking the window with it. */
export class FaultBoundary extends Component<{ children: ReactNode }, { problem: Problem | null }> {
  override state: { problem: Problem | null } = { problem: null };

  static getDerivedStateFromError(error: unknown): { problem: Problem } {
    return { problem: toProblem(error) };
  }

  override render(): ReactNode {
    const { problem } = this.state;
    if (!problem) return this.props.children;
    return (
      <EmptyState
        icon={Bug}
        title="This screen broke"
        action={<Button onClick={() => location.reload()}>Reload the window</Button>}
      >
        {problem.message} Running matches carry on, and the details are in the log.
      </EmptyState>
    );
  }
}
