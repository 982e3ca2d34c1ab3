import { ClipboardCopy, Play } from 'lucide-react';
import type { JSX } from 'react';
import { create } from 'zustand';
import { invoke, onEvent } from '../../../renderer/bridge';
import { Button } from '../../../renderer/ui/button';
import { ProblemNote } from '../../../renderer/ui/problem-note';
import { Progress } from '../../../renderer/ui/progress';
import { toast } from '../../../renderer/ui/toast';
import { type Problem, toProblem } from '../../../shared/errors';
import type { Check, SelfCheckProgress } from '../../../shared/setup';
import { CheckRow, type ChecksProps } from './check-row';

/** Outside React, since the self-check goes on while the user is on another screen. */
const useRun = create<{ progress: SelfCheckProgress | null; problem: Problem | null }>(() => ({
  progress: null,
  problem: null,
}));

onEvent('setup.selfChecking', (progress) => useRun.setState({ progress }));

function start(): void {
  useRun.setState({ problem: null });
  invoke('setup.selfCheck').catch((error) => useRun.setState({ problem: toProblem(error) }));
}

async function copy(report: string): Promise<void> {
  await navigator.clipboard.writeText(report);
  toast('The report is copied. It holds no game code and no path.');
}

export function SelfCheckRow({ check, checks }: { check: Check } & Pick<ChecksProps, 'checks'>): JSX.Element {
  const { progress, problem } = useRun();
  const { ok, report } = check;
  if (progress) {
    const { doing, step, steps } = progress;
    const cancel = (
      <Button size="small" onClick={() => invoke('setup.cancelSelfCheck')}>
        Cancel
      </Button>
    );
    return (
      <CheckRow check={{ ...check, ok: false, detail: `${doing}…`, remedy: null }} action={cancel}>
        <Progress label="Checking the game" value={step > 0 ? (step - 1) / steps : null} />
      </CheckRow>
    );
  }
  const canRun = checks.every((other) => other.id === check.id || other.ok) && !(ok && report);
  return (
    <CheckRow check={{ ...check, ok: ok && report !== undefined }}>
      {(canRun || report) && (
        <div className="row">
          {canRun && (
            <Button size="small" icon={Play} onClick={start}>
              {report ? 'Run it again' : 'Run it now'}
            </Button>
          )}
          {report && (
            <Button size="small" icon={ClipboardCopy} onClick={() => copy(report)}>
              Copy the report
            </Button>
          )}
        </div>
      )}
      <ProblemNote problem={problem} />
    </CheckRow>
  );
}
