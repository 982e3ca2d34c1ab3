import './edits.css';
import { type JSX, useId, useState } from 'react';
import type { BoardEdit } from '../../shared/board-edits';
import type { NamedFighter } from '../../shared/boards';
import { MAX_NICKNAME_CHARACTERS } from '../../shared/fighter';
import { KINDS } from '../../shared/fighter-kinds';
import { plural } from '../../shared/format';
import { useAction, useQuery } from '../hooks';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';
import { ProblemNote } from '../ui/problem-note';
import { Segmented } from '../ui/segmented';
import { Select } from '../ui/select';
import { TextInput } from '../ui/text-input';
import { makeEdit } from './edits';

const ACTIONS: Record<BoardEdit['kind'], string> = { rename: 'Rename', merge: 'Merge', exclude: 'Take off boards' };
const CHOICES = (['rename', 'merge', 'exclude'] as const).map((value) => ({ value, label: ACTIONS[value] }));

export function FighterDialog({ fighter, onClose }: { fighter: NamedFighter; onClose(): void }): JSX.Element {
  const form = useId();
  const { scripted } = KINDS[fighter.kind];
  const [kind, setKind] = useState<BoardEdit['kind']>(scripted ? 'exclude' : 'rename');
  const [name, setName] = useState(fighter.name.includes(':') ? '' : fighter.name);
  const [into, setInto] = useState('');
  const others = (useQuery('league.fighters').data ?? [])
    .filter((other) => other.kind === fighter.kind && other.key !== fighter.key && !other.leftOut)
    .map((other) => ({ value: other.key, label: `${other.name} (${plural(other.matches, 'match', 'matches')})` }));
  const edits: Record<BoardEdit['kind'], BoardEdit> = {
    rename: { kind: 'rename', fighter: fighter.key, name },
    merge: { kind: 'merge', fighter: fighter.key, into },
    exclude: { kind: 'exclude', what: 'fighter', id: fighter.key },
  };
  const submit = useAction(() => makeEdit(edits[kind]).then(onClose));
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" form={form} variant="primary" busy={submit.busy}>
        {ACTIONS[kind]}
      </Button>
    </>
  );
  return (
    <Dialog title={fighter.name} onClose={onClose} actions={actions}>
      <form
        id={form}
        className="edits-form"
        onSubmit={(event) => {
          event.preventDefault();
          submit.run();
        }}
      >
        {!scripted && (
          <div className="row">
            <Segmented label="Edit" value={kind} options={CHOICES} onChange={setKind} />
          </div>
        )}
        {kind === 'rename' && (
          <Field label="New name" hint="On every board, and in its matches, tournaments and exports.">
            <TextInput autoFocus required maxLength={MAX_NICKNAME_CHARACTERS} value={name} onChange={setName} />
          </Field>
        )}
        {kind === 'merge' && (
          <Field label="Into" hint="The two are rated as one, under that name. Matches between them are left out.">
            <Select
              required
              value={into}
              options={[{ value: '', label: 'Choose a fighter' }, ...others]}
              onChange={setInto}
            />
          </Field>
        )}
        {kind === 'exclude' && <p className="dim">Its matches, past and future, are kept but count in no rating.</p>}
      </form>
      <ProblemNote problem={submit.problem} />
    </Dialog>
  );
}
