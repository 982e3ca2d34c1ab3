import { Film } from 'lucide-react';
import { type JSX, useState } from 'react';
import { formatDateTime } from '../../shared/format';
import type { Decision, MatchSummary } from '../../shared/match';
import { fromPortable, type Replay } from '../../shared/replay';
import { GameStill } from '../game/game-still';
import { useQuery } from '../hooks';
import { DecisionCard } from '../match/decision-card';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { EmptyState } from '../ui/empty-state';
import { Field } from '../ui/field';
import { ProblemNote } from '../ui/problem-note';
import { Select } from '../ui/select';
import { Slider } from '../ui/slider';
import { Spinner } from '../ui/spinner';
import { previewDecision } from './studio-store';

export function DecisionDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { data: matches, problem, loading } = useQuery('studio.modelMatches');
  return (
    <Dialog title="A decision from a match" wide onClose={onClose}>
      <ProblemNote problem={problem} />
      {loading && <Spinner label="Loading" block />}
      {matches?.[0] && <MatchChoice matches={matches} latestId={matches[0].id} onDone={onClose} />}
      {matches?.length === 0 && (
        <EmptyState icon={Film} title="No model has fought yet">
          After a fight, each of its decisions can be previewed and tried here.
        </EmptyState>
      )}
    </Dialog>
  );
}

function MatchChoice(props: { matches: MatchSummary[]; latestId: string; onDone(): void }): JSX.Element {
  const [id, setId] = useState(props.latestId);
  const { data: replay, problem } = useQuery('matches.open', { id });
  const options = props.matches.map(({ id: value, fighters, startedAt }) => ({
    value,
    label: `${formatDateTime(startedAt)} · ${fighters.join(' against ')}`,
  }));
  return (
    <>
      <Field label="Match" hint="For an older match, open its replay in Matches and choose the decision there.">
        <Select value={id} options={options} onChange={setId} />
      </Field>
      <ProblemNote problem={problem} />
      {replay && <DecisionChoice key={replay.key} replay={replay} onDone={props.onDone} />}
    </>
  );
}

function DecisionChoice({ replay, onDone }: { replay: Replay; onDone(): void }): JSX.Element {
  const [{ decisions }] = useState(() => fromPortable(replay.match));
  const [place, setPlace] = useState(0);
  const decision = decisions[place];
  if (!decision) return <p className="dim">This match ended before its first decision.</p>;

  function choose(): void {
    previewDecision({ matchId: replay.key, decision: place });
    onDone();
  }

  return (
    <>
      <Moment replay={replay} decision={decision} />
      <div className="row">
        <Slider
          label="Decision"
          className="grow"
          min={0}
          max={decisions.length - 1}
          value={place}
          onChange={setPlace}
        />
        <span className="dim studio-count">{`${place + 1} of ${decisions.length}`}</span>
        <Button variant="primary" onClick={choose}>
          Use this decision
        </Button>
      </div>
    </>
  );
}

function Moment({ replay, decision }: { replay: Replay; decision: Decision }): JSX.Element {
  const { data: frame } = useQuery('matches.frame', { id: replay.key, frame: decision.frame });
  return (
    <div className="studio-moment">
      <div className="studio-picture">
        {frame ? (
          <GameStill frame={frame} names={replay.match.fighters} label="The moment of this decision" />
        ) : (
          replay.noPicture
        )}
      </div>
      <DecisionCard decision={decision} />
    </div>
  );
}
