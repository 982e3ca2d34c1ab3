import { Swords } from 'lucide-react';
import { type JSX, useState } from 'react';
import { GAMES } from '../../games/registry';
import { type Cast, castFrom, castIn } from '../../shared/cast';
import { DEFAULT_DUEL_MATCHES, DUEL_MATCHES, type DuelRequest, describeDuelBounds } from '../../shared/duel';
import type { Entry, PromptVersion } from '../../shared/fighter';
import { CLASSIC_PROMPT, DEFAULT_PROMPT } from '../../shared/prompts/shipped';
import type { TournamentBounds } from '../../shared/tournament';
import { useAction, useQuery } from '../hooks';
import { CastFields } from '../match/cast-fields';
import { MatchOptionFields } from '../match/match-option-fields';
import { BoundFields } from '../tournament/bound-fields';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import { ProblemNote } from '../ui/problem-note';
import { useSettled } from '../ui/use-settled';
import { DuelResult } from './duel-result';
import { startDuel, useDuel } from './duel-store';
import { NoModel } from './model-bar';
import { PromptPicker } from './prompt-picker';
import { useChoices, type Workbench } from './studio-store';

const ESTIMATE_DELAY_MS = 250;

export function DuelTab({ bench }: { bench: Workbench }): JSX.Element {
  const duel = useDuel();
  const model = useChoices((choices) => choices.model);
  if (duel) return <DuelResult duel={duel} />;
  if (!model)
    return <NoModel>A duel plays two versions against each other on one model, until the answer is known.</NoModel>;
  return <DuelForm bench={bench} model={model} />;
}

function DuelForm({ bench: { working, previous }, model }: { bench: Workbench; model: Entry }): JSX.Element {
  const options = useChoices((choices) => choices.duelOptions);
  const [chosenA, setA] = useState<PromptVersion>();
  const [chosenB, setB] = useState<PromptVersion>();
  const [bounds, setBounds] = useState<TournamentBounds>({});
  const [cast, setCast] = useState<Cast>({});
  const fighter = castIn(options, { ...model, ...cast });
  const current = (chosen?: PromptVersion): PromptVersion | undefined =>
    chosen?.label === working.label ? working : chosen;
  const a = current(chosenA) ?? previous ?? (working.label === DEFAULT_PROMPT.label ? CLASSIC_PROMPT : DEFAULT_PROMPT);
  const b = current(chosenB) ?? working;
  const matches = Math.min(DUEL_MATCHES.most, 2 * Math.ceil((bounds.matches ?? DEFAULT_DUEL_MATCHES) / 2));

  const request: DuelRequest = { ...bounds, matches, model: fighter, prompts: [a, b], options };
  const { data: estimate, problem } = useQuery('studio.estimateDuel', useSettled(request, ESTIMATE_DELAY_MS));
  const start = useAction(() => startDuel(request));
  return (
    <>
      <div className="studio-scroll studio-form">
        <p className="dim">
          One model plays both versions, in pairs of matches with the sides swapped. The duel stops as soon as the
          answer is known.
        </p>
        <Field label="Version A" className="side-0 studio-version" group>
          <PromptPicker label="Version A" value={a} extra={working} onChange={setA} />
        </Field>
        <Field label="Version B" className="side-1 studio-version" group>
          <PromptPicker label="Version B" value={b} extra={working} onChange={setB} />
        </Field>
        {estimate && (
          <BoundFields
            matches={matches}
            spend={estimate.spend}
            budget={{ usd: bounds.budgetUsd ?? estimate.budget.usd, tokens: bounds.tokenCap ?? estimate.budget.tokens }}
            onChange={(changes) => setBounds({ ...bounds, ...changes })}
          />
        )}
        <MatchOptionFields
          value={options}
          onChange={(changes) => useChoices.setState({ duelOptions: { ...options, ...changes } })}
        />
        {GAMES[options.game].characters.length > 1 && (
          <Field label="Character and Super Art" className="studio-cast" group>
            <CastFields
              options={options}
              value={fighter}
              label="both versions"
              onChange={(changed) => setCast(castFrom(changed))}
            />
          </Field>
        )}
      </div>
      <ProblemNote problem={problem ?? start.problem} />
      <div className="row">
        <p className="grow field-hint">{estimate && describeDuelBounds(estimate)}</p>
        <Button variant="primary" icon={Swords} disabled={!estimate} busy={start.busy} onClick={start.run}>
          Start duel
        </Button>
      </div>
    </>
  );
}
