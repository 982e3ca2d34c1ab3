import { ArrowLeft, Clapperboard, Share2, ShieldAlert, ShieldCheck, VideoOff } from 'lucide-react';
import { type JSX, useCallback, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { GAMES } from '../../games/registry';
import { headline } from '../../shared/display/match-words';
import { formatDateTime } from '../../shared/format';
import { type Replay, VERIFICATION_TITLES } from '../../shared/replay';
import { speechesAt } from '../../shared/speech';
import { useEdited } from '../edits/edits';
import { ExcludeButton } from '../edits/exclude-button';
import { GameCanvas } from '../game/game-canvas';
import { useAction, useQuery } from '../hooks';
import { navigate } from '../navigation';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { ProblemNote, withCommands } from '../ui/problem-note';
import { Screen } from '../ui/screen';
import { Spinner } from '../ui/spinner';
import { exportFile } from './export-file';
import { Playhead } from './playhead';
import { ReplayCorner } from './replay-corner';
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
  const [playhead] = useState(() => new Playhead(replay));
  const problem = useStore(playhead.position, (position) => position.problem);
  const audible = useStore(playhead.position, ({ playing, speed }) => playing && speed <= 1);
  const speeches = useCallback(() => speechesAt(match, playhead.position.getState().frame), [match, playhead]);
  const [filming, setFilming] = useState(false);
  const share = useAction(() => exportFile({ kind: 'match', key }));
  useEffect(() => (filming ? undefined : playhead.run()), [playhead, filming]);

  const facts = [
    GAMES[match.game].title,
    `${match.clock} clock`,
    match.series?.name,
    formatDateTime(match.startedAt),
    match.id,
  ];
  return (
    <Screen
      title={headline(match)}
      note={facts.filter(Boolean).join(' · ')}
      actions={
        <>
          <BackButton />
          {!replay.fromFile && <ExcludeButton what="match" id={match.id} />}
          {!replay.fromFile && (
            <Button icon={Share2} busy={share.busy} onClick={share.run}>
              Save match file
            </Button>
          )}
          <Button icon={Clapperboard} disabled={noPicture !== null} onClick={() => setFilming(true)}>
            Save video
          </Button>
        </>
      }
    >
      <ProblemNote problem={share.problem ?? problem} />
      <div className="replay">
        <ReplayCorner replay={replay} side={0} playhead={playhead} />
        <div className="replay-centre">
          <div className="replay-stage">
            <div className="replay-picture">
              {noPicture === null ? (
                <GameCanvas
                  source={playhead}
                  speeches={speeches}
                  sound={audible && !filming}
                  names={match.fighters}
                  label={`Replay of ${match.fighters.join(' against ')}`}
                />
              ) : (
                <EmptyState icon={VideoOff} title="Nothing to watch">
                  {noPicture}
                </EmptyState>
              )}
            </div>
          </div>
          <Standing replay={replay} />
        </div>
        <ReplayCorner replay={replay} side={1} playhead={playhead} />
      </div>
      {match.frames > 0 && <Timeline match={match} playhead={playhead} />}
      {filming && <VideoDialog replay={replay} onClose={() => setFilming(false)} />}
    </Screen>
  );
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
