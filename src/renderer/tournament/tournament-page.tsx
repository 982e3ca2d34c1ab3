import { ArrowLeft, Download, ListVideo, Pause, Play, Plus, Square } from 'lucide-react';
import { type JSX, useEffect, useState } from 'react';
import { GAMES } from '../../games/registry';
import {
  describeAmount,
  describeBound,
  MEASURING_NOTE,
  otherVoidReasons,
  progressOf,
  verdictOf,
} from '../../shared/display/tournament-words';
import { formatCount, formatDuration, formatPercent } from '../../shared/format';
import { FORMAT_TITLES, type TournamentView } from '../../shared/tournament';
import { invoke } from '../bridge';
import { ExcludeButton } from '../edits/exclude-button';
import { useAction, useEvent, useQuery } from '../hooks';
import { exportFile } from '../matches/export-file';
import { showMatches } from '../matches/match-filter';
import { Stageable, StageButton } from '../stage/stageable';
import { TournamentStage } from '../stage/tournament-stage';
import { Button } from '../ui/button';
import { ProblemNote, withCommands } from '../ui/problem-note';
import { Progress } from '../ui/progress';
import { Screen } from '../ui/screen';
import { Spinner } from '../ui/spinner';
import { Stat } from '../ui/stat';
import { toastProblem } from '../ui/toast';
import { BracketPanel } from './bracket-panel';
import { ResumeDialog } from './resume-dialog';
import { Standings } from './standings';
import { StateBadge } from './state-badge';
import { showTournament } from './tournament-store';
import { Wall } from './wall';

/** A tournament that another process runs sends this window no progress. */
const POLL_MS = 2000;

function BackButton(): JSX.Element {
  return (
    <Button variant="quiet" icon={ArrowLeft} onClick={() => showTournament(null)}>
      All tournaments
    </Button>
  );
}

function Summary({ view }: { view: TournamentView }): JSX.Element {
  const { state, played, matches, voided, secondsLeft, spent, budget, options } = view;
  const bound = describeBound(spent, budget);
  const latestFault = otherVoidReasons(view).at(-1);
  return (
    <section className="panel tournament-summary" aria-label="Progress">
      <div className="tournament-stats">
        <Stat label="Played" value={progressOf(view)} />
        {secondsLeft !== null && <Stat label="Time left" value={formatDuration(secondsLeft)} />}
        <Stat label={bound ? `Spent, of ${bound}` : 'Spent'} value={describeAmount(spent, view.estimated)} />
        <Stat label="Void" value={formatCount(voided)} />
        {options.clock === 'live' && <Stat label="Late frames" value={formatPercent(view.lateFrameShare)} />}
        <StateBadge state={state} />
      </div>
      <Progress label="Matches played" value={played / matches} />
      {view.measuring && <p className="panel-note">{MEASURING_NOTE}</p>}
      {latestFault && (
        <p className="panel-note truncate" title={view.voidReasons.join('\n')}>
          Void: {withCommands(latestFault)}
        </p>
      )}
    </section>
  );
}

function Controls({ view }: { view: TournamentView }): JSX.Element | null {
  const { name, state } = view;
  const [changing, setChanging] = useState(false);
  const [stopping, setStopping] = useState(false);
  const next = useAction(() =>
    invoke('tournaments.resume', { name }).catch((error: unknown) => {
      // The dialog is where a budget is raised.
      setChanging(true);
      toastProblem(error);
    }),
  );
  if (state === 'elsewhere' || (state === 'finished' && view.bracket)) return null;
  if (state === 'running' || state === 'paused') {
    const paused = state === 'paused';
    const stop = (): Promise<void> => {
      setStopping(true);
      return invoke('tournaments.stop', { name }).finally(() => setStopping(false));
    };
    return (
      <>
        <Button icon={paused ? Play : Pause} onClick={() => invoke('tournaments.setPaused', { name, paused: !paused })}>
          {paused ? 'Resume' : 'Pause'}
        </Button>
        <Button
          variant="danger"
          icon={Square}
          busy={stopping}
          title="Finished matches are kept, and it can be resumed"
          onClick={stop}
        >
          Stop
        </Button>
      </>
    );
  }
  return (
    <>
      {state === 'waiting' ? (
        <Button variant="primary" icon={Play} busy={next.busy} title="On the stage, press Space" onClick={next.run}>
          Next match
        </Button>
      ) : (
        <Button variant="primary" icon={state === 'finished' ? Plus : Play} onClick={() => setChanging(true)}>
          {state === 'finished' ? 'Play more' : 'Resume'}
        </Button>
      )}
      {changing && <ResumeDialog view={view} onClose={() => setChanging(false)} />}
    </>
  );
}

export function TournamentPage({ name }: { name: string }): JSX.Element {
  const { data, problem, reload } = useQuery('tournaments.view', { name });
  const [heard, setHeard] = useState<TournamentView>();
  useEvent('tournaments.progress', (progress) => progress.name === name && setHeard(progress));
  const view = heard ?? data;
  const elsewhere = view?.state === 'elsewhere';
  useEffect(() => {
    const timer = elsewhere ? setInterval(reload, POLL_MS) : undefined;
    return () => clearInterval(timer);
  }, [elsewhere, reload]);

  if (!view) {
    return (
      <Screen title={name} actions={<BackButton />}>
        {problem ? <ProblemNote problem={problem} /> : <Spinner label="Loading the tournament" block />}
      </Screen>
    );
  }
  const { format, options, state, reason, benched, bracket } = view;
  const screen = (
    <Screen
      title={name}
      note={`${FORMAT_TITLES[format]} · ${GAMES[options.game].title} · ${options.clock} clock · best of ${options.rounds}`}
      actions={
        <>
          <BackButton />
          <Button icon={ListVideo} onClick={() => showMatches({ series: name })}>
            Replays
          </Button>
          <StageButton />
          <Controls view={view} />
        </>
      }
    >
      <Summary view={view} />
      {reason && <ProblemNote problem={{ message: reason, remedy: 'The matches played so far are kept.' }} />}
      <div className="tournament-live">
        {bracket ? (
          <BracketPanel view={view} bracket={bracket} />
        ) : (
          <Standings standings={view.standings} benched={benched} verdict={verdictOf(view)} />
        )}
        {(state === 'running' || state === 'paused') && <Wall matches={view.running} />}
      </div>
      <div className="row">
        <Button
          icon={Download}
          title="Save its fighters, prompts and conditions as a file that can be run again"
          onClick={() => exportFile({ kind: 'experiment', tournament: name })}
        >
          Export set-up
        </Button>
        <ExcludeButton what="tournament" id={name} />
      </div>
    </Screen>
  );
  return <Stageable stage={<TournamentStage view={view} />}>{screen}</Stageable>;
}
