import { Trash2 } from 'lucide-react';
import { type JSX, useState } from 'react';
import type { KeyStatus, ModelSource } from '../../shared/models';
import { invoke } from '../bridge';
import { useAction } from '../hooks';
import { Button, IconButton } from '../ui/button';
import { ProblemNote } from '../ui/problem-note';
import { TextInput } from '../ui/text-input';
import { listSource } from './catalogue-store';
import './keys.css';

export function keepingNote(keysPersist: boolean): string {
  return keysPersist
    ? "Keys are encrypted with this computer's keyring, and each is sent only to its own provider."
    : 'This computer has no keyring, so keys are held in memory and forgotten when Ringside quits.';
}

function placeholderOf({ from, required, variable }: KeyStatus, provider: string): string {
  if (from === 'app') return '•••••••••••• Paste another to replace it';
  if (from === 'variable') return `Using ${variable}`;
  if (provider === 'bedrock') return 'Paste a Bedrock API key, or use a profile';
  return required ? 'Paste a key' : 'Only if the server asks for one';
}

/** A key leaves the page when it is saved, and is never sent back. */
export function KeyField({
  source: { id, name, provider },
  status,
}: {
  source: ModelSource;
  status: KeyStatus;
}): JSX.Element {
  const [key, setKey] = useState('');
  const change = useAction(async (replacement: string | null) => {
    await (replacement === null
      ? invoke('models.removeKey', { id })
      : invoke('models.setKey', { id, key: replacement }));
    setKey('');
    listSource(id);
  });
  const save = (): unknown => key && !change.busy && change.run(key);
  return (
    <div className="keys-field">
      <div className="row">
        <TextInput
          className="grow"
          type="password"
          autoComplete="off"
          aria-label={`${name} key`}
          placeholder={placeholderOf(status, provider)}
          value={key}
          onChange={setKey}
          onCommit={save}
        />
        {key && (
          <Button onClick={save} variant="primary" aria-label={`Save the ${name} key`}>
            Save
          </Button>
        )}
        {!key && status.from === 'app' && (
          <IconButton icon={Trash2} label={`Remove the ${name} key`} onClick={() => change.run(null)} />
        )}
      </div>
      <ProblemNote problem={change.problem} />
    </div>
  );
}
