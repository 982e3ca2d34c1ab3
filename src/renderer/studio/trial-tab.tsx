import { FlaskConical, Square, X } from 'lucide-react';
import type { JSX } from 'react';
import type { Entry } from '../../shared/fighter';
import { plural } from '../../shared/format';
import { MAX_TRIAL_MODELS } from '../../shared/studio';
import { invoke } from '../bridge';
import { useQuery } from '../hooks';
import { summaryOf } from '../models/entries';
import { FighterPicker } from '../models/fighter-picker';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { ProblemNote } from '../ui/problem-note';
import { NoModel } from './model-bar';
import { useChoices, useFocus, type Workbench, withoutPrompt } from './studio-store';
import { TrialGrid } from './trial-grid';
import { startTrial, trialModels, useTrial } from './trial-store';

export function TrialTab({ bench }: { bench: Workbench }): JSX.Element {
  const [first, ...others] = trialModels(useChoices());
  const trial = useTrial();
  const stored = useFocus((focus) => focus.stored);
  const presets = useQuery('studio.presets').data;
  if (!first)
    return <NoModel>Try it sends your text to a model in every situation, and shows what comes back.</NoModel>;

  const { working, previous, check } = bench;
  const requests = (1 + others.length) * (previous ? 2 : 1) * ((presets?.length ?? 0) + (stored ? 1 : 0));
  const setOthers = (entries: Entry[]): void => void useChoices.setState({ others: entries });
  const add = (entry: Entry): void =>
    setOthers([...others.filter(({ spec }) => spec !== entry.spec), withoutPrompt(entry)]);
  const outdated = trial && !trial.running && trial.prompts[0]?.source !== working.source;

  return (
    <>
      <div className="row studio-trial-bar">
        {trial?.running ? (
          <Button icon={Square} onClick={() => invoke('studio.stop', { task: 'trial' })}>
            Stop
          </Button>
        ) : (
          <Button variant="primary" icon={FlaskConical} disabled={!check.prompt} onClick={() => startTrial(bench)}>
            Send {plural(requests, 'request')}
          </Button>
        )}
        {others.map((entry) => (
          <Button
            key={entry.spec}
            icon={X}
            aria-label={`Remove ${summaryOf(entry).title}`}
            onClick={() => setOthers(others.filter((other) => other !== entry))}
          >
            <span className="truncate">{summaryOf(entry).title}</span>
          </Button>
        ))}
        {1 + others.length < MAX_TRIAL_MODELS && (
          <div className="studio-add">
            <FighterPicker label="Add a model" bots={false} value={null} onChange={add} />
          </div>
        )}
      </div>
      <ProblemNote problem={trial?.problem ?? null} />
      {outdated && <p className="field-hint">These replies are to a text that is no longer in the editor.</p>}
      {trial && presets ? (
        <TrialGrid trial={trial} presets={presets} />
      ) : (
        <EmptyState icon={FlaskConical} title="See what the model does">
          Sends {working.label}
          {previous && ` and ${previous.label}`} to the model once in every situation, and lays out the moves, the
          rejected lines and the latency.
        </EmptyState>
      )}
    </>
  );
}
