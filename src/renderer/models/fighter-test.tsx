import { FlaskConical } from 'lucide-react';
import { type JSX, type ReactNode, useState } from 'react';
import type { Entry } from '../../shared/fighter';
import { formatCost, formatCount, formatMs } from '../../shared/format';
import type { TestTurn } from '../../shared/models';
import { invoke } from '../bridge';
import { useAction } from '../hooks';
import { MoveList, ReplyBadge } from '../match/move-list';
import { Button } from '../ui/button';
import { ProblemNote } from '../ui/problem-note';
import { Stat } from '../ui/stat';

/** A result belongs to the settings that gave it, and goes when they change. `children` sit beside the button. */
export function FighterTest({ entry, children }: { entry: Entry; children?: ReactNode }): JSX.Element {
  const settings = JSON.stringify([entry.spec, entry.prompt, entry.sampling]);
  const [result, setResult] = useState<{ settings: string; turn?: TestTurn }>();
  const test = useAction(async () => {
    setResult({ settings });
    setResult({ settings, turn: await invoke('models.test', { entry }) });
  });
  const isCurrent = result?.settings === settings;
  return (
    <>
      <div className="row">
        <Button icon={FlaskConical} busy={test.busy} title="Send one turn" onClick={() => test.run()}>
          Test
        </Button>
        {children}
      </div>
      {isCurrent && <ProblemNote problem={test.problem} />}
      {isCurrent && result.turn && <TestResult turn={result.turn} />}
    </>
  );
}

function TestResult({ turn }: { turn: TestTurn }): JSX.Element {
  const { moves, rejected, reply, estimated } = turn;
  return (
    <section className="fighter-result stack" aria-label="Test result" aria-live="polite">
      <textarea
        className="fighter-reply"
        aria-label="Reply"
        readOnly
        value={reply.trim()}
        placeholder="The reply was empty."
      />
      <MoveList moves={moves} orders={turn.orders} rejected={rejected} />
      {moves.length === 0 && (
        <p>
          <ReplyBadge moves={moves} refusal={turn.refusal} stop={turn.stop} />
        </p>
      )}
      <div className="fighter-figures">
        <Stat label="First move" value={formatMs(turn.firstMoveMs)} />
        <Stat label="Whole reply" value={formatMs(turn.totalMs)} />
        <Stat label="Tokens" value={`${estimated ? '≤' : ''}${formatCount(turn.inputTokens + turn.outputTokens)}`} />
        <Stat label="Cost" value={formatCost(turn.costUsd, estimated)} />
      </div>
    </section>
  );
}
