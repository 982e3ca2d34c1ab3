import { FlaskConical, Target, X } from 'lucide-react';
import type { JSX } from 'react';
import { describeDrillEstimate } from '../../shared/drills';
import type { Entry } from '../../shared/fighter';
import { plural } from '../../shared/format';
import { type DrillsRequest, MAX_TRIAL_MODELS } from '../../shared/studio';
import { useQuery } from '../hooks';
import { summaryOf } from '../models/entries';
import { FighterPicker } from '../models/fighter-picker';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { ProblemNote } from '../ui/problem-note';
import { Segmented } from '../ui/segmented';
import { useSettled } from '../ui/use-settled';
import { DrillResults } from './drill-results';
import { useDrilling } from './drill-store';
import { NoModel } from './model-bar';
import { ScenePicker, useStoredScene } from './scene-picker';
import { StopButton } from './stop-button';
import { useChoices, useFocus, type Workbench, withoutPrompt } from './studio-store';
import { TrialGrid } from './trial-grid';
import { requestFor, startTrial, trialModels, useTrial } from './trial-store';

const PRICING_DELAY_MS = 300;
const SCOPES = [
  { value: 'drills', label: 'All drills' },
  { value: 'situation', label: 'One situation' },
] as const;

export function TrialTab({ bench }: { bench: Workbench }): JSX.Element {
  const [first, ...others] = trialModels(useChoices());
  const scope = useFocus((focus) => focus.scope);
  const drilling = useDrilling();
  const trial = useTrial();
  if (!first)
    return <NoModel>The drills score a model's skills with your text, in seconds, and show each miss.</NoModel>;

  const request = requestFor(bench);
  const latest = scope === 'drills' ? drilling : trial;
  const setOthers = (entries: Entry[]): void => void useChoices.setState({ others: entries });
  const add = (entry: Entry): void =>
    setOthers([...others.filter(({ spec }) => spec !== entry.spec), withoutPrompt(entry)]);
  const outdated = latest && !latest.running && latest.prompts[0]?.source !== bench.working.source;

  return (
    <>
      <div className="row studio-trial-bar">
        <Segmented
          label="What to try"
          value={scope}
          options={SCOPES}
          onChange={(next) => useFocus.setState({ scope: next })}
        />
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
      <ProblemNote problem={latest?.problem ?? null} />
      {outdated && <p className="field-hint">These replies are to a text that is no longer in the editor.</p>}
      {scope === 'situation' && <OneSituation />}
      {scope === 'drills' && drilling && <DrillResults drilling={drilling} />}
      {scope === 'drills' && !drilling && (
        <EmptyState icon={Target} title="Score this prompt">
          Puts {bench.working.label} through situations whose right moves are known, in seven skills
          {bench.previous && `, and compares it with ${bench.previous.label}`}.
        </EmptyState>
      )}
      <div className="row">
        <div className="grow field-hint">
          {scope === 'situation' && `${plural(request.models.length * request.prompts.length, 'request')}.`}
          {scope === 'drills' && bench.check.prompt && !drilling?.running && <Price request={request} />}
        </div>
        {latest?.running ? (
          <StopButton task={scope === 'drills' ? 'drills' : 'trial'} />
        ) : (
          <Button
            variant="primary"
            icon={scope === 'drills' ? Target : FlaskConical}
            disabled={!bench.check.prompt}
            onClick={() => startTrial(bench)}
          >
            {scope === 'drills' ? 'Run the drills' : 'Send'}
          </Button>
        )}
      </div>
    </>
  );
}

function Price({ request }: { request: DrillsRequest }): JSX.Element {
  const { data, problem } = useQuery('studio.estimateDrills', useSettled(request, PRICING_DELAY_MS));
  return <>{data ? describeDrillEstimate(data) : (problem?.message ?? 'Pricing…')}</>;
}

function OneSituation(): JSX.Element {
  const trial = useTrial();
  const presets = useQuery('studio.presets').data ?? [];
  const stored = useStoredScene();
  return (
    <>
      <ScenePicker presets={presets} stored={stored.scene} />
      <ProblemNote problem={stored.problem} />
      {trial ? <TrialGrid trial={trial} presets={presets} /> : <div className="studio-scroll" />}
    </>
  );
}
