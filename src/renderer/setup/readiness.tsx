import type { JSX } from 'react';
import { DEFAULT_GAME, GAMES, type GameId } from '../../games/registry';
import { navigate } from '../navigation';
import { Button } from '../ui/button';
import { ProblemNote } from '../ui/problem-note';
import { useChecks } from './use-checks';

interface ReadinessProps {
  game: GameId;
  onChange(changes: { game: GameId }): void;
}

/** Nothing when all is well, or when the game needs no set-up. */
export function Readiness(props: ReadinessProps): JSX.Element | null {
  return GAMES[props.game].engines.length > 0 ? <MissingParts {...props} /> : null;
}

/** A missing image is no obstacle, since the first match downloads it. */
function MissingParts({ game, onChange }: ReadinessProps): JSX.Element | null {
  const checks = useChecks().data?.checks ?? [];
  const failed = checks.filter(({ id, ok }) => !ok && id !== 'image');
  if (failed.length === 0 || checks.some(({ id, ok }) => id === 'engine' && ok)) return null;
  const names = failed.map(({ name }) => name).join(', ');
  return (
    <ProblemNote
      problem={{ message: `${GAMES[game].title} is not set up yet.`, remedy: `Still needed: ${names}.` }}
      action={
        <div className="row">
          <Button onClick={() => navigate({ screen: 'setup' })}>Set it up</Button>
          <Button onClick={() => onChange({ game: DEFAULT_GAME })}>Use the {DEFAULT_GAME}</Button>
        </div>
      }
    />
  );
}
