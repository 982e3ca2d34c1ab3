import { FolderOpen, History, Play } from 'lucide-react';
import { type JSX, useState } from 'react';
import { castIn } from '../../shared/cast';
import { assumedPriceNote, budgetWarning, describeAmount, describeBound } from '../../shared/display/tournament-words';
import { formatDuration, plural } from '../../shared/format';
import type { MatchOptions } from '../../shared/match';
import {
  defaultMatches,
  FORMAT_TITLES,
  FORMATS,
  type Format,
  TOURNAMENT_LIMITS,
  type TournamentEstimate,
} from '../../shared/tournament';
import { invoke } from '../bridge';
import { useAction, useQuery } from '../hooks';
import { MatchOptionFields } from '../match/match-option-fields';
import { PriceDialog } from '../models/price-dialog';
import { Readiness } from '../setup/readiness';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import { Panel } from '../ui/panel';
import { ProblemNote } from '../ui/problem-note';
import { Screen } from '../ui/screen';
import { Segmented } from '../ui/segmented';
import { Stat } from '../ui/stat';
import { Switch } from '../ui/switch';
import { TextInput } from '../ui/text-input';
import { useSettled } from '../ui/use-settled';
import { BoundFields } from './bound-fields';
import { FieldEditor } from './field-editor';
import { PastTournaments } from './past-tournaments';
import { showTournament, useDraft } from './tournament-store';

const SETTLE_MS = 80;
const NOTHING = { usd: 0, tokens: 0 };
const FORMAT_CHOICES = FORMATS.map((value) => ({ value, label: FORMAT_TITLES[value] }));
const FORMAT_NOTES: Readonly<Record<Format, string>> = {
  adaptive: 'Plays the pairs whose order is least certain.',
  random: 'Draws each pair by lot, as the 2024 experiment did.',
  'round-robin': 'Every pair meets equally often.',
  gauntlet: 'The newcomer meets each of the others.',
  knockout: 'A bracket, seeded by rating. One defeat and a fighter is out.',
};

function changeOptions(changes: Partial<MatchOptions>): void {
  useDraft.setState(({ options }) => ({ options: { ...options, ...changes } }));
}

function requestOf(draft: ReturnType<typeof useDraft.getState>): typeof draft {
  const unused = draft.format === 'knockout' ? 'matches' : 'oneAtATime';
  return { ...draft, [unused]: undefined, entries: draft.entries.map((entry) => castIn(draft.options, entry)) };
}

function Estimate({ estimate, onPriced }: { estimate?: TournamentEstimate; onPriced(): void }): JSX.Element {
  const [pricing, setPricing] = useState<string>();
  const assumed = estimate?.priceAssumed ?? [];
  const bound = estimate && describeBound(estimate.spend, estimate.budget);
  const unpriced = estimate?.unpriced ?? [];
  return (
    <>
      <div className="tournament-stats">
        <Stat label="Estimated time" value={estimate ? formatDuration(Math.max(1, estimate.seconds)) : '–'} />
        <Stat label="Estimated cost" value={estimate ? (bound ? describeAmount(estimate.spend) : 'Free') : '–'} />
      </div>
      {estimate && bound && (
        <p className="panel-note" title={unpriced.join('\n')}>
          It stops at {bound}.
          {unpriced.length > 0 && ` Tokens stand in for ${plural(unpriced.length, 'fighter')} with no known price.`}{' '}
          <span className="tournament-warning">{budgetWarning(estimate)}</span>
        </p>
      )}
      {assumed.length > 0 && (
        <div className="row">
          <p className="panel-note grow">{assumedPriceNote(assumed)}</p>
          <Button size="small" onClick={() => setPricing(assumed[0])}>
            Enter the true price
          </Button>
        </div>
      )}
      {pricing && (
        <PriceDialog
          model={pricing}
          onClose={() => {
            setPricing(undefined);
            onPriced();
          }}
        />
      )}
    </>
  );
}

export function TournamentSetup(): JSX.Element {
  const draft = useDraft();
  const { entries, format, options } = draft;
  const settled = useSettled(draft, SETTLE_MS);
  const { data: estimate, problem, reload } = useQuery('tournaments.estimate', requestOf(settled));
  const experiment = useAction(async () => (await import('./experiment')).draftExperiment());
  const opening = useAction(async () => {
    const opened = await invoke('tournaments.openExperiment');
    if (opened) useDraft.setState({ ...opened, format: opened.format ?? 'adaptive' }, true);
  });
  const start = useAction(async () => {
    showTournament(await invoke('tournaments.start', requestOf(useDraft.getState())));
    useDraft.setState({
      name: undefined,
      seed: undefined,
      concurrency: undefined,
      budgetUsd: undefined,
      tokenCap: undefined,
    });
  });

  return (
    <Screen
      title="Tournament"
      note={
        format === 'knockout'
          ? 'Round by round, to a champion.'
          : 'Many matches at once. Each pair plays from both sides.'
      }
      actions={
        <>
          <Button icon={FolderOpen} busy={opening.busy} onClick={opening.run}>
            Open an experiment…
          </Button>
          <Button
            icon={History}
            busy={experiment.busy}
            title="14 models, 314 matches, the classic prompt"
            onClick={experiment.run}
          >
            Set up the 2024 experiment
          </Button>
        </>
      }
    >
      <ProblemNote problem={opening.problem ?? experiment.problem} />
      <Readiness game={options.game} onChange={changeOptions} />
      <div className="tournament-setup">
        <div className="stack">
          <FieldEditor />
          <PastTournaments />
        </div>
        <Panel title="Rules" className="tournament-rules">
          <Field label="Format" group hint={FORMAT_NOTES[format]}>
            <Segmented
              label="Format"
              value={format}
              options={FORMAT_CHOICES}
              onChange={(chosen) => useDraft.setState({ format: chosen })}
            />
          </Field>
          {format === 'knockout' && (
            <Switch
              label="One match at a time, for an audience"
              checked={draft.oneAtATime ?? false}
              onChange={(oneAtATime) => useDraft.setState({ oneAtATime })}
            />
          )}
          <div className="tournament-fields">
            <MatchOptionFields value={options} onChange={changeOptions} />
          </div>
          <div className="tournament-inputs">
            <Field label="Name">
              <TextInput
                placeholder="Optional"
                maxLength={TOURNAMENT_LIMITS.nameLength}
                value={draft.name ?? ''}
                onChange={(name) => useDraft.setState({ name: name.trim() === '' ? undefined : name })}
              />
            </Field>
            <BoundFields
              matches={format === 'knockout' ? null : (draft.matches ?? defaultMatches(format, entries.length))}
              budget={{
                usd: draft.budgetUsd ?? estimate?.budget.usd ?? 0,
                tokens: draft.tokenCap ?? estimate?.budget.tokens ?? 1,
              }}
              spend={estimate?.spend ?? NOTHING}
              onChange={(changes) => useDraft.setState(changes)}
            />
          </div>
          <div className="tournament-start">
            <div>
              <Estimate estimate={estimate} onPriced={reload} />
            </div>
            <Button
              variant="primary"
              size="large"
              icon={Play}
              busy={start.busy}
              disabled={!estimate}
              onClick={start.run}
            >
              Start tournament
            </Button>
          </div>
          <ProblemNote problem={start.problem ?? (settled.entries.length < 2 ? null : problem)} />
        </Panel>
      </div>
    </Screen>
  );
}
