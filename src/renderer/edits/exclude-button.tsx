import { EyeOff, Undo2 } from 'lucide-react';
import type { JSX } from 'react';
import type { Excludable } from '../../shared/board-edits';
import { useAction } from '../hooks';
import { Button } from '../ui/button';
import { toastProblem } from '../ui/toast';
import { makeEdit, undoEdit, useEdits } from './edits';

export function ExcludeButton({ what, id }: { what: Excludable; id: string }): JSX.Element {
  const made = useEdits().find((edit) => edit.kind === 'exclude' && edit.what === what && edit.id === id);
  const toggle = useAction(() => (made ? undoEdit(made) : makeEdit({ kind: 'exclude', what, id })).catch(toastProblem));
  const hint = made
    ? 'It counts in no rating now'
    : `The ${what} is kept, but counts in no rating. This can be undone.`;
  return (
    <Button icon={made ? Undo2 : EyeOff} busy={toggle.busy} title={hint} onClick={toggle.run}>
      {made ? 'Put back on boards' : 'Take off boards'}
    </Button>
  );
}
