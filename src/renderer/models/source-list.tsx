import { Plus } from 'lucide-react';
import { type JSX, useState } from 'react';
import { groupBy } from '../../shared/group-by';
import type { ModelSource } from '../../shared/models';
import { invoke } from '../bridge';
import { useAction } from '../hooks';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';
import { ProblemNote } from '../ui/problem-note';
import { TextInput } from '../ui/text-input';
import { listSource, loadSources } from './catalogue-store';
import { SourceState } from './source-state';

const HEADINGS = ['On this computer', 'Hosted', 'Your servers'] as const;

function headingOf({ provider, key }: ModelSource): (typeof HEADINGS)[number] {
  if (provider === 'custom') return 'Your servers';
  return key?.required ? 'Hosted' : 'On this computer';
}

interface SourceListProps {
  sources: readonly ModelSource[];
  chosenId: string;
  onChoose(id: string): void;
}

export function SourceList({ sources, chosenId, onChoose }: SourceListProps): JSX.Element {
  const [adding, setAdding] = useState(false);
  const groups = groupBy(sources, headingOf);
  return (
    <nav className="models-sources" aria-label="Providers">
      {HEADINGS.map((heading) => (
        <div key={heading}>
          <h2>{heading}</h2>
          {groups.get(heading)?.map((source) => (
            <button
              key={source.id}
              type="button"
              className="models-source"
              aria-current={source.id === chosenId}
              onClick={() => onChoose(source.id)}
            >
              <span className="grow truncate">{source.name}</span>
              <SourceState source={source} />
            </button>
          ))}
        </div>
      ))}
      <button type="button" className="models-source models-add" onClick={() => setAdding(true)}>
        <Plus size={15} /> Add a server
      </button>
      {adding && <ServerDialog onAdded={onChoose} onClose={() => setAdding(false)} />}
    </nav>
  );
}

function ServerDialog({ onAdded, onClose }: { onAdded(id: string): void; onClose(): void }): JSX.Element {
  const [url, setUrl] = useState('');
  const add = useAction(async () => {
    const id = await invoke('models.addServer', { url });
    await loadSources();
    onAdded(id);
    onClose();
    listSource(id);
  });
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" busy={add.busy} onClick={() => add.run()}>
        Add server
      </Button>
    </>
  );
  return (
    <Dialog title="Add a server" onClose={onClose} actions={actions}>
      <Field label="Address" hint="Any server with a chat-completions API, such as vLLM, LiteLLM or a hosted service.">
        <TextInput
          placeholder="http://127.0.0.1:8000/v1"
          maxLength={480}
          spellCheck={false}
          value={url}
          onChange={setUrl}
          onKeyDown={({ key }) => key === 'Enter' && add.run()}
        />
      </Field>
      <ProblemNote problem={add.problem} />
    </Dialog>
  );
}
