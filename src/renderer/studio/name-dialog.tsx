import { type JSX, useId, useState } from 'react';
import { MAX_NAME_CHARACTERS } from '../../shared/prompts/library';
import { useAction } from '../hooks';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';
import { ProblemNote } from '../ui/problem-note';
import { TextInput } from '../ui/text-input';

export interface Naming {
  title: string;
  action: string;
  suggestion: string;
  hint?: string;
  /** If it rejects, the dialog stays and shows why. */
  onName(name: string): Promise<void>;
}

export function NameDialog({ naming, onClose }: { naming: Naming; onClose(): void }): JSX.Element {
  const form = useId();
  const [name, setName] = useState(naming.suggestion);
  const submit = useAction(() => naming.onName(name).then(onClose));
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" form={form} variant="primary" busy={submit.busy}>
        {naming.action}
      </Button>
    </>
  );
  return (
    <Dialog title={naming.title} onClose={onClose} actions={actions}>
      <form
        id={form}
        onSubmit={(event) => {
          event.preventDefault();
          submit.run();
        }}
      >
        <Field label="Name" hint={naming.hint}>
          <TextInput required maxLength={MAX_NAME_CHARACTERS} value={name} onChange={setName} />
        </Field>
      </form>
      <ProblemNote problem={submit.problem} />
    </Dialog>
  );
}
