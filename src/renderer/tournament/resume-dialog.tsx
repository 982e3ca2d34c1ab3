import { type JSX, useState } from 'react';
import { describeAmount } from '../../shared/display/tournament-words';
import { formatCount } from '../../shared/format';
import { defaultMatches, TOURNAMENT_LIMITS, type TournamentBounds, type TournamentView } from '../../shared/tournament';
import { invoke } from '../bridge';
import { useAction } from '../hooks';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { ProblemNote } from '../ui/problem-note';
import { Switch } from '../ui/switch';
import { BoundFields } from './bound-fields';

export function ResumeDialog({ view, onClose }: { view: TournamentView; onClose(): void }): JSX.Element {
  const { name, state, played, spent } = view;
  const more = state === 'finished' ? defaultMatches(view.format, view.fighters) : 0;
  const [changes, setChanges] = useState<TournamentBounds>({});
  const matches = view.bracket ? null : (changes.matches ?? Math.min(TOURNAMENT_LIMITS.matches, view.matches + more));
  const budget = { usd: changes.budgetUsd ?? view.budget.usd, tokens: changes.tokenCap ?? view.budget.tokens };
  const spentUp = state === 'out-of-budget' && budget.usd <= view.budget.usd && budget.tokens <= view.budget.tokens;
  const obstacle =
    matches !== null && matches <= played ? 'Ask for more matches to go on.' : spentUp && 'Raise the limit to go on.';
  const resume = useAction(async () => {
    await invoke('tournaments.resume', { name, ...changes, matches: matches ?? undefined });
    onClose();
  });
  return (
    <Dialog
      title={state === 'finished' ? 'Play more matches' : 'Resume the tournament'}
      onClose={onClose}
      actions={
        <Button variant="primary" busy={resume.busy} disabled={Boolean(obstacle)} onClick={resume.run}>
          Go on
        </Button>
      }
    >
      <p className="dim">
        {`These are totals: they include the ${formatCount(played)} played and the ${describeAmount(spent, view.estimated)} spent so far. `}
        <span className="tournament-warning">{obstacle}</span>
      </p>
      <div className="tournament-inputs">
        <BoundFields
          matches={matches}
          budget={budget}
          spend={spent}
          onChange={(changed) => setChanges({ ...changes, ...changed })}
        />
      </div>
      {view.bracket && (
        <Switch
          label="One match at a time"
          checked={changes.oneAtATime ?? view.oneAtATime}
          onChange={(oneAtATime) => setChanges({ ...changes, oneAtATime })}
        />
      )}
      <ProblemNote problem={resume.problem} />
    </Dialog>
  );
}
