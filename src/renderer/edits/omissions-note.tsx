import './edits.css';
import { History, Undo2 } from 'lucide-react';
import { type JSX, useState } from 'react';
import { describeOmissions, type StoredEdit } from '../../shared/board-edits';
import type { Omissions } from '../../shared/boards';
import { formatDateTime, plural } from '../../shared/format';
import { useAction } from '../hooks';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { ProblemNote } from '../ui/problem-note';
import { undoEdit, useEdits } from './edits';

function EditsDialog({ edits, onClose }: { edits: readonly StoredEdit[]; onClose(): void }): JSX.Element {
  const undo = useAction(undoEdit);
  return (
    <Dialog title="Edits" onClose={onClose}>
      <p className="dim">Matches are kept as they were played, so any edit can be undone.</p>
      <ul className="edits-list">
        {edits.toReversed().map((edit) => (
          <li key={edit.number} className="row">
            <span className="grow">
              {edit.description}
              <time className="dim">{formatDateTime(edit.madeAt)}</time>
            </span>
            <Button
              size="small"
              icon={Undo2}
              aria-label={`Undo: ${edit.description}`}
              busy={undo.busy}
              onClick={() => undo.run(edit).then(() => edits.length === 1 && onClose())}
            >
              Undo
            </Button>
          </li>
        ))}
      </ul>
      <ProblemNote problem={undo.problem} />
    </Dialog>
  );
}

/** Says what a board leaves out, and leads to the edits. Nothing for a board that is whole and unedited. */
export function OmissionsNote({ board }: { board: Omissions }): JSX.Element | null {
  const edits = useEdits();
  const [open, setOpen] = useState(false);
  const note = describeOmissions(board).join(' ');
  if (edits.length === 0 && note === '') return null;
  return (
    <div className="row edits-note">
      {note && <p className="dim">{note}</p>}
      {edits.length > 0 && (
        <Button size="small" icon={History} title="See and undo them" onClick={() => setOpen(true)}>
          {plural(edits.length, 'edit')}
        </Button>
      )}
      {open && <EditsDialog edits={edits} onClose={() => setOpen(false)} />}
    </div>
  );
}
