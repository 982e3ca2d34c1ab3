import { GraduationCap } from 'lucide-react';
import type { JSX } from 'react';
import { create } from 'zustand';
import { type Problem, toProblem } from '../../shared/errors';
import type { Entry } from '../../shared/fighter';
import type { Proposal } from '../../shared/studio';
import { invoke } from '../bridge';
import { useEvent, useQuery } from '../hooks';
import { FighterPicker } from '../models/fighter-picker';
import { navigate } from '../navigation';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { Field } from '../ui/field';
import { ProblemNote } from '../ui/problem-note';
import { Select } from '../ui/select';
import { Spinner } from '../ui/spinner';
import { ProposalView } from './proposal-view';
import { StopButton } from './stop-button';
import { useChoices, useFocus, type Workbench, withoutPrompt } from './studio-store';

/** A proposal was paid for, so it outlasts a visit to another tab or screen. */
const useCoaching = create<{ asking: boolean; proposal: Proposal | null; problem: Problem | null }>(() => ({
  asking: false,
  proposal: null,
  problem: null,
}));

async function ask(coach: Entry, fighterKey: string): Promise<void> {
  useCoaching.setState({ asking: true, problem: null });
  try {
    useCoaching.setState({ asking: false, proposal: await invoke('studio.coach', { coach, fighterKey }) });
  } catch (error) {
    useCoaching.setState({ asking: false, problem: toProblem(error) });
  }
}

export function CoachTab({ bench: { prompt } }: { bench: Workbench }): JSX.Element {
  const { asking, proposal, problem } = useCoaching();
  const coach = useChoices((choices) => choices.coach ?? choices.model);
  const { data: coachable, problem: listProblem, reload } = useQuery('studio.coachable');
  useEvent('match.saved', reload);
  const chosenKey = useFocus((focus) => focus.pupil);

  if (proposal) return <ProposalView proposal={proposal} onDismiss={() => useCoaching.setState({ proposal: null })} />;
  if (!coachable) return listProblem ? <ProblemNote problem={listProblem} /> : <Spinner label="Loading" block />;

  const fighter =
    coachable.find(({ key }) => key === chosenKey) ??
    coachable.find(({ promptLabel }) => promptLabel === prompt.latest.label) ??
    coachable[0];
  if (!fighter) {
    const action = <Button onClick={() => navigate({ screen: 'fight' })}>Go to Fight</Button>;
    return (
      <EmptyState icon={GraduationCap} title="Nothing to coach yet" action={action}>
        A coach reads a model's drills and finished matches, and proposes a better prompt. Run the drills or play a
        fight first.
      </EmptyState>
    );
  }
  return (
    <>
      <div className="studio-scroll">
        <p className="dim">
          A coach reads a fighter's misses in the drills, and its last ten matches. It proposes a revised prompt, which
          is yours to duel, save or drop.
        </p>
        <Field label="Fighter" hint={`Its prompt is ${fighter.promptLabel}.`}>
          <Select
            value={fighter.key}
            options={coachable.map(({ key, name }) => ({ value: key, label: name }))}
            onChange={(pupil) => useFocus.setState({ pupil })}
          />
        </Field>
        <Field label="Coach" hint="Speed does not matter here, so choose a strong model." group>
          <FighterPicker
            label="Coach"
            bots={false}
            value={coach}
            onChange={(entry) => useChoices.setState({ coach: withoutPrompt(entry) })}
          />
        </Field>
        <ProblemNote problem={problem} />
      </div>
      <div className="row">
        <div className="grow field-hint">{asking ? <Spinner label="The coach is writing" /> : 'One request.'}</div>
        {asking ? (
          <StopButton task="coach" />
        ) : (
          <Button
            variant="primary"
            icon={GraduationCap}
            disabled={!coach}
            onClick={() => coach && ask(coach, fighter.key)}
          >
            Ask the coach
          </Button>
        )}
      </div>
    </>
  );
}
