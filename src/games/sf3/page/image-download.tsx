import { Download } from 'lucide-react';
import type { JSX } from 'react';
import { create } from 'zustand';
import { invoke, onEvent } from '../../../renderer/bridge';
import { Button } from '../../../renderer/ui/button';
import { ProblemNote } from '../../../renderer/ui/problem-note';
import { Progress } from '../../../renderer/ui/progress';
import { type Problem, toProblem } from '../../../shared/errors';
import { formatCount } from '../../../shared/format';
import type { PullProgress } from '../../../shared/setup';

/** Outside React, since a download goes on while the user is on another screen. */
const usePull = create<{ progress: PullProgress | null; problem: Problem | null }>(() => ({
  progress: null,
  problem: null,
}));

onEvent('setup.pulling', (progress) => usePull.setState({ progress }));

function download(): void {
  usePull.setState({ problem: null });
  invoke('setup.pull').catch((error) => usePull.setState({ problem: toProblem(error) }));
}

export function ImageDownload(): JSX.Element {
  const { progress, problem } = usePull();
  return (
    <>
      <div className="row">
        <Button icon={progress ? undefined : Download} onClick={progress ? () => invoke('setup.cancelPull') : download}>
          {progress ? 'Cancel' : 'Download the engine'}
        </Button>
        {progress && <DownloadProgress {...progress} />}
      </div>
      <ProblemNote problem={problem} />
    </>
  );
}

function DownloadProgress({ doneBytes, totalBytes }: PullProgress): JSX.Element {
  const downloading = doneBytes < totalBytes;
  const waitingFor = totalBytes === 0 ? 'Connecting' : 'Unpacking';
  return (
    <>
      <Progress label="Downloading the engine" value={downloading ? doneBytes / totalBytes : null} />
      <span className="setup-bytes dim">
        {downloading ? `${formatCount(doneBytes / 1e6)} of ${formatCount(totalBytes / 1e6)} MB` : waitingFor}
      </span>
    </>
  );
}
