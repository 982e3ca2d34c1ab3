import type { JSX } from 'react';
import { navigate } from '../navigation';
import { Button } from '../ui/button';
import { ProblemNote } from '../ui/problem-note';
import { useChecks } from './use-checks';

/** Nothing when all is well. A missing image is no obstacle, since the first match downloads it. */
export function Sf3Readiness({ onUseDojo }: { onUseDojo(): void }): JSX.Element | null {
  const checks = useChecks().data ?? [];
  const failed = checks.filter(({ id, ok }) => !ok && id !== 'image');
  if (failed.length === 0 || checks.some(({ id, ok }) => id === 'engine' && ok)) return null;
  const names = failed.map(({ name }) => name).join(', ');
  return (
    <ProblemNote
      problem={{ message: 'Street Fighter III is not set up yet.', remedy: `Still needed: ${names}.` }}
      action={
        <div className="row">
          <Button onClick={() => navigate({ screen: 'setup' })}>Set it up</Button>
          <Button onClick={onUseDojo}>Use the dojo</Button>
        </div>
      }
    />
  );
}
