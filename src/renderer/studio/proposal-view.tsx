import { Save, Swords } from 'lucide-react';
import { type JSX, useMemo } from 'react';
import { type DuelRequest, describeDuelBounds } from '../../shared/duel';
import { formatCost, plural } from '../../shared/format';
import type { Proposal } from '../../shared/studio';
import { useAction, useQuery } from '../hooks';
import { Button } from '../ui/button';
import { ProblemNote } from '../ui/problem-note';
import { startDuel } from './duel-store';
import { PromptDiff } from './editor/prompt-diff';
import { useChoices } from './studio-store';
import { useSave } from './use-save';

export function ProposalView({ proposal, onDismiss }: { proposal: Proposal; onDismiss(): void }): JSX.Element {
  const { fighter, options, original, revised, notes, report, spend } = proposal;
  const request = useMemo<DuelRequest>(
    () => ({ model: fighter, prompts: [original, revised], options }),
    [fighter, original, revised, options],
  );
  const { data: estimate, problem } = useQuery('studio.estimateDuel', request);
  const duel = useAction(() => startDuel(request));
  const saver = useSave();
  const save = useAction(() => saver.save(original, revised.source, (name) => useChoices.setState({ name })));
  const cost = spend.costUsd
    ? formatCost(spend.costUsd, spend.estimated)
    : plural(spend.inputTokens + spend.outputTokens, 'token');
  return (
    <>
      <div className="studio-scroll studio-proposal">
        {notes && <blockquote>{notes}</blockquote>}
        <PromptDiff before={original} after={revised} />
        <details>
          <summary>What the coach read ({cost})</summary>
          <pre>{report}</pre>
        </details>
      </div>
      <ProblemNote problem={problem ?? duel.problem ?? save.problem} />
      {estimate && <p className="field-hint">{describeDuelBounds(estimate)}</p>}
      <div className="row">
        <Button
          className="grow"
          variant="primary"
          icon={Swords}
          disabled={!estimate}
          busy={duel.busy}
          onClick={duel.run}
        >
          Duel the original
        </Button>
        <Button icon={Save} busy={save.busy} onClick={save.run}>
          Keep
        </Button>
        <Button variant="quiet" onClick={onDismiss}>
          Dismiss
        </Button>
      </div>
      {saver.dialog}
    </>
  );
}
