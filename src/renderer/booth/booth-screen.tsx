import './booth.css';
import { type JSX, useState } from 'react';
import type { BoothChoice, BoothState } from '../../shared/booth';
import { invoke } from '../bridge';
import { useAction, useEvent, useQuery } from '../hooks';
import { ProblemNote } from '../ui/problem-note';
import { Spinner } from '../ui/spinner';
import { BoothLobby } from './booth-lobby';
import { BoothLock } from './booth-lock';
import { BoothMatch } from './booth-match';
import { BoothSetupForm } from './booth-setup-form';

export default function BoothScreen(): JSX.Element {
  const { data: state, problem, reload } = useQuery('booth.state');
  useEvent('match.saved', reload);
  if (problem) return <ProblemNote problem={problem} />;
  if (state === undefined) return <Spinner label="Loading" block />;
  return state ? <OpenBooth state={state} onClosed={reload} /> : <BoothSetupForm onOpened={reload} />;
}

function OpenBooth({ state, onClosed }: { state: BoothState; onClosed(): void }): JSX.Element {
  const [matchId, setMatchId] = useState(state.matchId);
  const [choice, setChoice] = useState<BoothChoice>(state.choice);
  const fight = useAction(async (chosen: BoothChoice) => {
    setChoice(chosen);
    setMatchId(null);
    setMatchId(await invoke('booth.fight', chosen));
  });
  const opponent = state.opponents[choice.opponent];
  return (
    <div className="booth">
      {matchId !== null ? (
        <BoothMatch
          key={matchId}
          matchId={matchId}
          visitor={choice.side}
          onRematch={opponent?.available ? () => fight.run(choice) : null}
          onLeave={() => setMatchId(null)}
        />
      ) : (
        !fight.busy && <BoothLobby state={state} last={choice} problem={fight.problem} onFight={fight.run} />
      )}
      <BoothLock onClosed={onClosed} />
    </div>
  );
}
