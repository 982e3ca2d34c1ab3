import type { JSX } from 'react';
import { describeImport, describeImportProblem, type ImportReport } from '../../shared/boards';
import { invoke } from '../bridge';
import { useAction } from '../hooks';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { ProblemNote } from '../ui/problem-note';

interface ImportReportProps {
  report: ImportReport & { file: string };
  onClose(): void;
}

export function ImportReportDialog({ report, onClose }: ImportReportProps): JSX.Element {
  const problems = report.problems.map(describeImportProblem);
  const done = (
    <Button variant="primary" onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog title={report.file} onClose={onClose} actions={done}>
      <p>{describeImport(report)}</p>
      {problems.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        <ul className="board-problems" aria-label="Problems" tabIndex={0}>
          {problems.map((problem) => (
            <li key={problem}>{problem}</li>
          ))}
        </ul>
      )}
    </Dialog>
  );
}

export function ClearImportedDialog({ onClose }: { onClose(): void }): JSX.Element {
  const clear = useAction(() => invoke('league.clearImported').then(onClose));
  return (
    <Dialog
      title="Remove the imported results?"
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Keep them</Button>
          <Button variant="danger" busy={clear.busy} onClick={() => clear.run()}>
            Remove
          </Button>
        </>
      }
    >
      <p className="dim">The files that they came from, and the matches played in Ringside, stay as they are.</p>
      <ProblemNote problem={clear.problem} />
    </Dialog>
  );
}
