import { KeyRound, PackageOpen, PlugZap, RefreshCw } from 'lucide-react';
import type { JSX } from 'react';
import type { ModelSource } from '../../shared/models';
import { invoke } from '../bridge';
import { useQuery } from '../hooks';
import { LocalModels } from '../local/local-models';
import { Button, IconButton } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { Field } from '../ui/field';
import { Panel } from '../ui/panel';
import { ProblemNote } from '../ui/problem-note';
import { Spinner } from '../ui/spinner';
import { AwsSettings } from './aws-settings';
import { listSource, loadSources, useCatalogue } from './catalogue-store';
import { KeyField, keepingNote } from './key-field';
import { ModelTable } from './model-table';

export function SourcePanel({ source }: { source: ModelSource }): JSX.Element {
  return (
    <div className="models-detail">
      {source.key ? <Connection source={source} status={source.key} /> : <LocalModels />}
      {source.models.length > 0 ? <ModelTable models={source.models} /> : source.key && <NoModels source={source} />}
    </div>
  );
}

function Connection({ source, status }: { source: ModelSource; status: NonNullable<ModelSource['key']> }): JSX.Element {
  const { id, name, provider, address, problem } = source;
  const { data: access } = useQuery('models.access');
  const isAsking = useCatalogue(({ asking }) => id in asking);
  const actions = (
    <>
      {provider === 'custom' && (
        <Button variant="danger" size="small" onClick={() => invoke('models.removeServer', { id }).then(loadSources)}>
          Remove server
        </Button>
      )}
      <IconButton
        icon={RefreshCw}
        label={`Ask ${name} again`}
        size="small"
        busy={isAsking}
        onClick={() => listSource(id)}
      />
    </>
  );
  return (
    <Panel title={name} note={provider !== 'bedrock' && address} actions={actions}>
      {provider === 'bedrock' && <AwsSettings profiles={access?.awsProfiles ?? []} region={address} />}
      <Field label="Key" group hint={access && (status.required || status.from) && keepingNote(access.keysPersist)}>
        <KeyField source={source} status={status} />
      </Field>
      <ProblemNote problem={problem ?? (status.from ? null : (access?.keysProblem ?? null))} />
    </Panel>
  );
}

function NoModels({ source: { id, name, state, key, address } }: { source: ModelSource }): JSX.Element | null {
  const isAsking = useCatalogue(({ asking }) => id in asking);
  if (isAsking || state === 'unlisted') return <Spinner label={`Asking ${name}`} block />;
  if (state === 'failed') return null;
  if (state === 'no-key') {
    const link = (
      <a href={key?.page} target="_blank" rel="noreferrer">
        Get a key from {name}
      </a>
    );
    return (
      <EmptyState icon={KeyRound} title={`Connect ${name}`} action={link}>
        {id === 'bedrock' ? 'Pick a profile or paste a key' : 'Paste a key above'}, or set <code>{key?.variable}</code>,
        to see the models that you can call.
      </EmptyState>
    );
  }
  const again = <Button onClick={() => listSource(id)}>Look again</Button>;
  return state === 'not-running' ? (
    <EmptyState icon={PlugZap} title={`${name} is not running`} action={again}>
      Nothing answers at {address}. Start its server, and its models appear here.
    </EmptyState>
  ) : (
    <EmptyState icon={PackageOpen} title="No chat models" action={again}>
      {name} answers, but lists none. A model's id can still be typed into any picker.
    </EmptyState>
  );
}
