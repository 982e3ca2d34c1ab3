import { type JSX, useState } from 'react';
import { plural } from '../../shared/format';
import type { MatchFilter } from '../../shared/match-query';
import { useAction } from '../hooks';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { ProblemNote } from '../ui/problem-note';
import { Segmented } from '../ui/segmented';
import { Switch } from '../ui/switch';
import { exportFile } from './export-file';

const KINDS = [
  { value: 'matches', label: 'Matches (CSV)' },
  { value: 'decision-table', label: 'Decisions (CSV)' },
  { value: 'decisions', label: 'Chat examples' },
] as const;

const NOTES = {
  matches: 'One row for each match, ready for a spreadsheet.',
  'decision-table': 'One row for each request, failures too, with the situation, the reasoning and the result.',
  decisions: 'One JSON line for each reply that named a move, ready for fine-tuning.',
};

interface ExportDialogProps {
  filter: MatchFilter;
  total: number;
  onClose(): void;
}

export function ExportDialog({ filter, total, onClose }: ExportDialogProps): JSX.Element {
  const [kind, setKind] = useState<keyof typeof NOTES>('matches');
  const [winnersOnly, setWinnersOnly] = useState(false);
  const [withMetadata, setWithMetadata] = useState(true);
  const save = useAction(async () => {
    if (await exportFile({ kind, filter, winnersOnly, messagesOnly: !withMetadata })) onClose();
  });
  return (
    <Dialog
      title={`Export ${plural(total, 'match', 'matches')}`}
      onClose={onClose}
      actions={
        <Button variant="primary" busy={save.busy} onClick={save.run}>
          Save as…
        </Button>
      }
    >
      <Segmented label="What to export" value={kind} options={KINDS} onChange={(chosen) => setKind(chosen)} />
      <p className="dim">{NOTES[kind]}</p>
      {kind === 'decisions' && (
        <>
          <Switch label="Only the winners' replies" checked={winnersOnly} onChange={setWinnersOnly} />
          <Switch
            label="Add each reply's fighter, result and moves"
            checked={withMetadata}
            onChange={setWithMetadata}
          />
        </>
      )}
      <ProblemNote problem={save.problem} />
    </Dialog>
  );
}
