import { History, RotateCcw } from 'lucide-react';
import { type JSX, useState } from 'react';
import { formatDateTime } from '../../shared/format';
import { invoke } from '../bridge';
import { useAction } from '../hooks';
import { Button } from '../ui/button';
import { ConfirmDialog } from '../ui/confirm-dialog';
import { EmptyState } from '../ui/empty-state';
import { ProblemNote } from '../ui/problem-note';
import { toast } from '../ui/toast';
import { useSettled } from '../ui/use-settled';
import { PromptDiff } from './editor/prompt-diff';
import { setDraft } from './library-store';
import type { Workbench } from './studio-store';

const DIFF_DELAY_MS = 250;

export function HistoryTab({ bench }: { bench: Workbench }): JSX.Element {
  const { prompt, working, previous, isDraft } = bench;
  const { name, shipped, latest, earlier } = prompt;
  const versions = [latest, ...earlier];
  const [chosenLabel, setChosenLabel] = useState<string>();
  const [confirming, setConfirming] = useState(false);
  const chosen = versions.find(({ label }) => label === chosenLabel) ?? previous;
  const shown = useSettled(working, DIFF_DELAY_MS);

  const restore = useAction(async () => {
    if (!chosen) return;
    if (!shipped) await invoke('prompts.save', { name, source: chosen.source });
    setDraft(name, null);
    toast(`Restored ${chosen.label}`);
  });

  if (!chosen) {
    return (
      <EmptyState icon={History} title="One version so far">
        Change the text to see the difference here. Each save adds a version, and none is ever overwritten.
      </EmptyState>
    );
  }
  const question = {
    title: `Restore ${chosen.label}?`,
    text: 'Your unsaved draft will be replaced.',
    action: 'Restore',
    onConfirm: restore.run,
  };
  return (
    <>
      <fieldset className="studio-versions" aria-label="Versions">
        {versions.map(({ label, savedAt }) => (
          <button
            key={label}
            type="button"
            className="row"
            aria-pressed={label === chosen.label}
            onClick={() => setChosenLabel(label)}
          >
            <span className="grow truncate">{label}</span>
            <span className="dim">{savedAt ? formatDateTime(savedAt) : shipped ? 'Shipped' : 'Copied from this'}</span>
          </button>
        ))}
      </fieldset>
      <PromptDiff before={chosen} after={shown} />
      <ProblemNote problem={restore.problem} />
      <div className="row">
        <p className="grow field-hint">{!shipped && 'Restoring saves the old text as a new version.'}</p>
        <Button
          icon={RotateCcw}
          disabled={chosen.source === working.source}
          busy={restore.busy}
          onClick={() => (isDraft ? setConfirming(true) : restore.run())}
        >
          Restore
        </Button>
      </div>
      {confirming && <ConfirmDialog question={question} onClose={() => setConfirming(false)} />}
    </>
  );
}
