import { type JSX, useState } from 'react';
import { type Entry, MAX_NICKNAME_CHARACTERS } from '../../shared/fighter';
import { useAction } from '../hooks';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';
import { ProblemNote } from '../ui/problem-note';
import { TextInput } from '../ui/text-input';
import { toast } from '../ui/toast';
import { saveToRoster } from './catalogue-store';
import { partsOf } from './entries';
import { FighterForm } from './fighter-form';
import { FighterPicker } from './fighter-picker';
import { FighterTest } from './fighter-test';

interface RosterDialogProps {
  entry: Entry | null;
  /** Of the roster's fighter that is being edited. */
  id?: number;
  onSaved?(entry: Entry): void;
  onClose(): void;
}

export function RosterDialog({ entry: given, id, onSaved, onClose }: RosterDialogProps): JSX.Element {
  const [entry, setEntry] = useState(given);
  const [name, setName] = useState(given?.nickname ?? '');
  const suggestedName = entry ? partsOf(entry.spec).title.replaceAll(':', ' ').slice(-MAX_NICKNAME_CHARACTERS) : '';
  const draft = JSON.stringify([name, entry]);
  const [attempted, setAttempted] = useState<string>();
  const save = useAction(async () => {
    if (!entry) return;
    setAttempted(draft);
    const saved = await saveToRoster({ ...entry, nickname: name.trim() || suggestedName }, id);
    toast(`${saved.entry.nickname} is on the roster.`);
    onSaved?.(saved.entry);
    onClose();
  });
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" disabled={!entry} busy={save.busy} onClick={() => save.run()}>
        Save fighter
      </Button>
    </>
  );
  return (
    <Dialog title={id ? 'Edit fighter' : 'New fighter'} onClose={onClose} actions={actions} wide>
      <div className="fighter-editor">
        <div className="stack">
          <Field label="Name">
            <TextInput
              maxLength={MAX_NICKNAME_CHARACTERS}
              value={name}
              placeholder={suggestedName}
              onChange={setName}
              onKeyDown={({ key }) => key === 'Enter' && save.run()}
            />
          </Field>
          <Field label="Model" group>
            <FighterPicker
              label={entry ? 'Model' : 'Choose a model'}
              value={entry && { spec: entry.spec }}
              bots={false}
              roster={false}
              onChange={({ spec }) =>
                setEntry({ spec, prompt: entry?.prompt, sampling: { ...entry?.sampling, grammar: false } })
              }
            />
          </Field>
          {entry && <FighterForm value={entry} onChange={setEntry} />}
        </div>
        <div className="stack fighter-trial">
          {entry ? (
            <FighterTest entry={entry}>
              <span className="dim">Sends the opening turn of a round.</span>
            </FighterTest>
          ) : (
            <p className="dim">Choose a model to test it here.</p>
          )}
        </div>
      </div>
      {attempted === draft && <ProblemNote problem={save.problem} />}
    </Dialog>
  );
}
