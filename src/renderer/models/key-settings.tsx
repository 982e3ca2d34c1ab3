import { type JSX, useEffect } from 'react';
import { useQuery } from '../hooks';
import { Panel } from '../ui/panel';
import { ProblemNote } from '../ui/problem-note';
import { Spinner } from '../ui/spinner';
import { AwsSettings } from './aws-settings';
import { loadCatalogue, useCatalogue } from './catalogue-store';
import { KeyField, keepingNote } from './key-field';
import { SourceState } from './source-state';

export function KeySettings(): JSX.Element {
  const sources = useCatalogue((catalogue) => catalogue.sources);
  const { data: access, problem } = useQuery('models.access');
  useEffect(() => void loadCatalogue(), []);
  return (
    <Panel title="Keys" note={access && keepingNote(access.keysPersist)}>
      <ProblemNote problem={problem ?? access?.keysProblem ?? null} />
      {!sources && <Spinner label="Loading" block />}
      <ul className="keys">
        {sources?.map(
          (source) =>
            source.key &&
            (source.key.required || source.provider === 'custom') && (
              <li key={source.id}>
                <span className="keys-name truncate">{source.name}</span>
                <div className="stack">
                  <KeyField source={source} status={source.key} />
                  {source.id === 'bedrock' && (
                    <AwsSettings profiles={access?.awsProfiles ?? []} region={source.address} />
                  )}
                  <ProblemNote problem={source.problem} />
                </div>
                <SourceState source={source} />
              </li>
            ),
        )}
      </ul>
    </Panel>
  );
}
