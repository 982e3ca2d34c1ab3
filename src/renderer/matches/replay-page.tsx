import { ArrowLeft, Clapperboard, Globe, Share2, ShieldAlert, ShieldCheck, VideoOff } from 'lucide-react';
import { type JSX, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { GAMES } from '../../games/registry';
import { headline } from '../../shared/display/match-words';
import { formatDateTime } from '../../shared/format';
import { type Replay, VERIFICATION_TITLES } from '../../shared/replay';
import { invoke } from '../bridge';
import { useEdited } from '../edits/edits';
import { ExcludeButton } from '../edits/exclude-button';
import { useAction, useQuery } from '../hooks';
import { navigate } from '../navigation';
import { ReplayStage } from '../stage/replay-stage';
import { Stageable, StageButton } from '../stage/stageable';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { ProblemNote, withCommands } from '../ui/problem-note';
import { Screen } from '../ui/screen';
import { Spinner } from '../ui/spinner';
import { exportFile } from './export-file';
import { Playhead } from './playhead';
import { ReplayCorner } from './replay-corner';
import { ReplayPicture } from './replay-picture';
import { Timeline } from './timeline';
import { VideoDialog } from './video-dialog';

function BackButton(): JSX.Element {
  return (
    <Button variant="quiet" icon={ArrowLeft} onClick={() => navigate({ screen: 'matches' })}>
      All matches
    </Button>
  );
}

function Standing({ replay: { match, verification, fromFile } }: { replay: Replay }): JSX.Element {
  const { status, detail } = verification;
  return (
    <div className="replay-standing">
      <div className="row">
        {status !== 'unverifiable' && (
          <Badge tone={status === 'verified' ? 'good' : 'bad'} title={detail}>
            {status === 'verified' ? <ShieldCheck size={12} /> : <ShieldAlert size={12} />}
            {VERIFICATION_TITLES[status]}
          </Badge>
        )}
        {fromFile ? (
          <Badge tone="accent">From a file: not in your ratings</Badge>
        ) : (
          <Badge>{match.rated ? 'Rated' : 'Unrated'}</Badge>
        )}
      </div>
      {status === 'mismatch' && <p>{detail}</p>}
      {match.reason && <p className="dim">{withCommands(match.reason)}</p>}
    </div>
  );
}

function Player({ replay }: { replay: Replay }): JSX.Element {
  const { match, noPicture, key } = replay;
  const [playhead] = useState(
    () => new Playhead(match.frames, (frame) => invoke('matches.frame', { id: key, frame }), !noPicture),
  );
  const problem = useStore(playhead.position, (position) => position.problem);
  const [filming, setFilming] = useState(false);
  const share = useAction(() => exportFile({ kind: 'match', key }));
  const publish = useAction(() => exportFile({ kind: 'match-page', key }));
  const openInStudio = (decision: number): void =>
    navigate({ screen: 'studio', situation: { matchId: key, decision } });
  useEffect(() => (filming ? undefined : playhead.run()), [playhead, filming]);

  const facts = [
    GAMES[match.game].title,
    `${match.clock} clock`,
    match.series?.name,
    formatDateTime(match.startedAt),
    match.id,
  ];
  const screen = (
    <Screen
      title={headline(match)}
      note={facts.filter(Boolean).join(' · ')}
      actions={
        <>
          <BackButton />
          <StageButton />
          {!replay.fromFile && <ExcludeButton what="match" id={match.id} />}
          {!replay.fromFile && (
            <Button icon={Share2} busy={share.busy} onClick={share.run}>
              Save match file
            </Button>
          )}
          {!replay.fromFile && (
            <Button
              icon={Globe}
              busy={publish.busy}
              title="One file that plays this match in any browser"
              onClick={publish.run}
            >
              Save web page
            </Button>
          )}
          <Button icon={Clapperboard} disabled={noPicture !== null} onClick={() => setFilming(true)}>
            Save video
          </Button>
        </>
      }
    >
      <ProblemNote problem={share.problem ?? publish.problem ?? problem} />
      <div className="replay">
        <ReplayCorner match={match} side={0} playhead={playhead} onOpenInStudio={openInStudio} />
        <div className="replay-centre">
          <div className="replay-stage">
            <div className="replay-picture">
              {noPicture === null ? (
                <ReplayPicture match={match} playhead={playhead} silent={filming} />
              ) : (
                <EmptyState icon={VideoOff} title="Nothing to watch">
                  {noPicture}
                </EmptyState>
              )}
            </div>
          </div>
          <Standing replay={replay} />
        </div>
        <ReplayCorner match={match} side={1} playhead={playhead} onOpenInStudio={openInStudio} />
      </div>
      {match.frames > 0 && <Timeline match={match} playhead={playhead} />}
      {filming && <VideoDialog replay={replay} onClose={() => setFilming(false)} />}
    </Screen>
  );
  return <Stageable stage={<ReplayStage replay={replay} playhead={playhead} />}>{screen}</Stageable>;
}

export function ReplayPage({ id }: { id: string }): JSX.Element {
  const { data: replay, problem, reload } = useQuery('matches.open', { id });
  useEdited(reload);
  if (replay) return <Player replay={replay} />;
  return (
    <Screen title="Replay" actions={<BackButton />}>
      {problem ? <ProblemNote problem={problem} /> : <Spinner label="Opening the match" block />}
    </Screen>
  );
}
