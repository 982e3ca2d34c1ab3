import { Download, FolderOpen, type LucideIcon, X } from 'lucide-react';
import type { JSX } from 'react';
import { describeDownload, type LocalModel } from '../../shared/local-models';
import { invoke } from '../bridge';
import { Button } from '../ui/button';
import { ProblemNote } from '../ui/problem-note';
import { Progress } from '../ui/progress';
import './local.css';

function isTransferring({ download }: LocalModel): boolean {
  return download.state === 'downloading' || download.state === 'checking';
}

/** What a button does next about a catalogue model that is not ready. `take` gives true if that made it ready. */
export function nextStep(model: LocalModel): { label: string; icon: LucideIcon; take(): Promise<boolean> } {
  const id = model.catalogue?.id ?? '';
  if (isTransferring(model)) {
    return { label: 'Cancel', icon: X, take: () => invoke('local.cancel', { id }).then(() => false) };
  }
  const { download } = model;
  const label = download.state !== 'stopped' ? 'Download' : download.receivedBytes > 0 ? 'Resume' : 'Try again';
  return { label, icon: Download, take: () => invoke('local.download', { id }) };
}

/** Nothing, unless part of the model has arrived or is on its way. */
export function DownloadProgress({ model }: { model: LocalModel }): JSX.Element | null {
  const { download, bytes, title } = model;
  if (!('receivedBytes' in download) || (download.state === 'stopped' && download.receivedBytes === 0)) return null;
  const share = download.state === 'checking' ? null : download.receivedBytes / bytes;
  return (
    <div className="local-progress" data-state={download.state}>
      <Progress label={`Download of ${title}`} value={share} />
      <span className="truncate">{describeDownload(model)}</span>
    </div>
  );
}

export function DownloadProblems({ models }: { models: readonly LocalModel[] }): JSX.Element[] {
  return models.flatMap(({ spec, title, download }) => {
    const problem = download.state === 'stopped' && download.problem;
    return problem ? <ProblemNote key={spec} problem={{ ...problem, message: `${title}: ${problem.message}` }} /> : [];
  });
}

export function OwnFileButton({ onClick }: { onClick(): void }): JSX.Element {
  return (
    <Button variant="quiet" size="small" icon={FolderOpen} onClick={onClick}>
      Use a GGUF file…
    </Button>
  );
}
