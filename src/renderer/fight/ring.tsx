import { type JSX, lazy, Suspense, useMemo } from 'react';
import { KINDS } from '../../shared/fighter-kinds';
import { bySide, otherSide, SIDES } from '../../shared/game';
import { invoke } from '../bridge';
import { GameIdle } from '../game/game-idle';
import { Feed } from '../match/feed';
import { MatchCanvas } from '../match/match-canvas';
import { type LiveMatch, reactionOf } from '../match/use-match';
import { MoveCards } from '../play/move-card';
import { SpeedControl } from '../play/speed-control';
import { useHumanInput } from '../play/use-human-input';
import { LiveStage } from '../stage/live-stage';
import { Stageable } from '../stage/stageable';
import { classes } from '../ui/classes';
import { Spinner } from '../ui/spinner';
import { setDock, useFightView } from './fight-store';
import { LatestPrompts } from './latest-prompts';
import { ResultCard } from './result-card';
import { RingControls } from './ring-controls';
import { StatusOverlay } from './status-overlay';

const PromptDock = lazy(async () => ({ default: (await import('../studio/prompt-dock')).PromptDock }));

/** A match, full size, between its corners' feeds. */
export function Ring({ match }: { match: LiveMatch }): JSX.Element {
  const { id, identities, setup, status } = match;
  const ended = status.state === 'ended';
  const docked = useFightView((view) => view.dock) && !match.series;
  const names = useMemo(() => bySide((side) => identities[side].name), [identities]);
  const humanSides = useMemo(() => SIDES.filter((side) => KINDS[identities[side].kind].holdsPad), [identities]);
  useHumanInput(ended ? null : id, humanSides);

  const screen = (
    <div className={classes('ring', docked && 'ring-docked')}>
      <h1 className="visually-hidden">{names.join(' against ')}</h1>
      <div className="ring-centre">
        <div className="ring-picture">
          {ended && status.summary.frames === 0 ? (
            <GameIdle options={setup} entries={setup.entries} />
          ) : (
            <MatchCanvas matchId={id} names={names} decisions={match.decisions} speed={match.speed} sound />
          )}
          <StatusOverlay status={status} names={names} />
        </div>
        {ended ? (
          <ResultCard match={match} summary={status.summary} stats={status.stats} />
        ) : (
          <>
            <RingControls match={match} docked={docked} />
            {status.state === 'paused' && humanSides[0] !== undefined && (
              <SpeedControl
                value={match.speed}
                onChange={(speed) => invoke('fight.setSpeed', { matchId: id, speed })}
                opponent={match.setup.entries[otherSide(humanSides[0])]}
                currentReactionMs={reactionOf(match, otherSide(humanSides[0]))}
              />
            )}
            {!docked &&
              (humanSides[0] !== undefined ? (
                <MoveCards match={match} sides={humanSides} />
              ) : (
                <LatestPrompts match={match} />
              ))}
          </>
        )}
      </div>
      {SIDES.map((side) => (
        <Feed key={side} match={match} side={side} />
      ))}
      {docked && (
        <div className="ring-dock">
          <Suspense fallback={<Spinner label="Opening the editor" block />}>
            <PromptDock match={match} onClose={() => setDock(false)} />
          </Suspense>
        </div>
      )}
    </div>
  );
  return <Stageable stage={<LiveStage match={match} />}>{screen}</Stageable>;
}
