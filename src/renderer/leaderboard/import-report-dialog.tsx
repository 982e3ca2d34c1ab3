import type { JSX } from 'react';
import { describeImport, describeImportProblem, type ImportReport } from '../../shared/boards';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';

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
