import { type JSX, type ReactNode, useEffect, useEffectEvent } from 'react';
import { KINDS } from '../../shared/fighter-kinds';
import { bySide, otherSide, SIDES, type Side } from '../../shared/game';
import type { MatchSummary } from '../../shared/match';
import { invoke } from '../bridge';
import { Feed } from '../match/feed';
import { MatchCanvas } from '../match/match-canvas';
import { useMatch } from '../match/use-match';
import { MoveCards } from '../play/move-card';
import { useHumanInput } from '../play/use-human-input';
import { Button } from '../ui/button';
import { Spinner } from '../ui/spinner';
import { useMenuControls } from './use-menu-controls';

/** After this long with no answer the visitor has gone, and the booth gets ready for the next. */
const DESERTED_MS = 45_000;

interface BoothMatchProps {
  matchId: string;
  visitor: Side;
  /** Null when the cap does not allow another. */
  onRematch: (() => void) | null;
  onLeave(): void;
}

export function BoothMatch({ matchId, visitor, onRematch, onLeave }: BoothMatchProps): JSX.Element {
  const match = useMatch(matchId);
  const people = SIDES.filter((side) => match && KINDS[match.identities[side].kind].holdsPad);
  useHumanInput(matchId, people);
  const leave = (): void => {
    void invoke('fight.stop', { matchId });
    onLeave();
  };
  if (match === undefined) return <Spinner label="Getting ready" block />;
  if (match === null) return <Question title="No contest" punch={null} kick={{ label: 'Back', act: leave }} />;

  const { status, identities } = match;
  const resume = (): void => void invoke('fight.setPaused', { matchId, paused: false });
  return (
    <div className={`booth-match booth-visitor-${visitor}`}>
      <h1 className="visually-hidden">Booth</h1>
      <div className="booth-ring">
        <div className="booth-picture">
          <MatchCanvas
            matchId={matchId}
            names={bySide((side) => identities[side].name)}
            decisions={match.decisions}
            speed={match.speed}
            sound
          />
          {(status.state === 'preparing' || status.state === 'retrying') && (
            <div className="booth-question">
              <Spinner label={status.state === 'preparing' ? status.detail : 'Waiting for the model'} />
            </div>
          )}
          {status.state === 'paused' && (
            <Question title="Paused" punch={{ label: 'Resume', act: resume }} kick={{ label: 'Give up', act: leave }} />
          )}
          {status.state === 'ended' && (
            <Question
              title={verdictOn(status.summary, people.length === 1 ? visitor : null)}
              punch={onRematch && { label: 'Rematch', act: onRematch }}
              kick={{ label: 'Change opponent', act: leave }}
            >
              {status.summary.outcome === 'void' ? status.summary.reason : null}
            </Question>
          )}
        </div>
        <MoveCards match={match} sides={people} heading={false} />
      </div>
      {KINDS[identities[otherSide(visitor)].kind].replies && <Feed match={match} side={otherSide(visitor)} />}
    </div>
  );
}

function verdictOn({ outcome, winner, fighters }: MatchSummary, visitor: Side | null): string {
  if (winner === null) return outcome === 'void' ? 'No contest' : 'Draw';
  if (visitor === null) return `${fighters[winner]} wins`;
  return winner === visitor ? 'You win' : 'You lose';
}

interface Answer {
  label: string;
  act(): void;
}

interface QuestionProps {
  title: string;
  punch: Answer | null;
  /** The way out, which is also taken for a visitor who has walked away. */
  kick: Answer;
  children?: ReactNode;
}

function Question({ title, punch, kick, children }: QuestionProps): JSX.Element {
  useMenuControls((command) => {
    if (command === 'kick') kick.act();
    else if (command === 'punch' || command === 'start') punch?.act();
  });
  const giveUp = useEffectEvent(kick.act);
  useEffect(() => {
    const timer = setTimeout(giveUp, DESERTED_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div className="booth-question">
      <h2>{title}</h2>
      {children && <p>{children}</p>}
      <div className="row">
        {punch && (
          <Button variant="primary" className="booth-call" onClick={punch.act}>
            Punch: {punch.label}
          </Button>
        )}
        <Button className="booth-call" onClick={kick.act}>
          Kick: {kick.label}
        </Button>
      </div>
    </div>
  );
}
