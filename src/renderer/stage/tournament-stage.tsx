import { type JSX, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { type Bracket, roundTitle } from '../../shared/bracket';
import { audienceNames, forAudience } from '../../shared/display/audience-words';
import { groupsOf, intervalScale } from '../../shared/display/board-table';
import { upNext } from '../../shared/display/bracket-words';
import { describeAmount, progressOf, verdictOf } from '../../shared/display/tournament-words';
import { bySide } from '../../shared/game';
import { formatRecord, matchesIn } from '../../shared/standings';
import { type NamedStanding, STATE_TITLES, type TournamentView } from '../../shared/tournament';
import { invoke } from '../bridge';
import { useQuery } from '../hooks';
import { IntervalBar } from '../leaderboard/interval-bar';
import { useMatch } from '../match/use-match';
import { BracketView } from '../tournament/bracket-view';
import { toastProblem } from '../ui/toast';
import { nextScene, type Scene } from './following';
import { LiveStage } from './live-stage';
import { Wordmark } from './match-stage';
import { useKey } from './stageable';

const LOOK_MS = 250;
const MOST_ROWS = { standings: 10, bracket: 8 };

function useScene({ running, oneAtATime }: TournamentView): Scene {
  const [scene, setScene] = useState(() =>
    nextScene({ kind: 'standings', since: 0 }, running, performance.now(), true),
  );
  const look = useEffectEvent(() => setScene(nextScene(scene, running, performance.now(), oneAtATime)));
  useEffect(() => {
    const timer = setInterval(look, LOOK_MS);
    return () => clearInterval(timer);
  }, []);
  return scene;
}

function renamed(view: TournamentView, nameOf: (name: string) => string): TournamentView {
  const { standings, leader, bracket } = view;
  return {
    ...view,
    name: forAudience(view.name),
    standings: standings.map((row) => ({ ...row, name: nameOf(row.name) })),
    leader: leader && { ...leader, name: nameOf(leader.name) },
    bracket: bracket && {
      ...bracket,
      fighters: bracket.fighters.map(nameOf),
      champion: bracket.champion && nameOf(bracket.champion),
    },
  };
}

/** Only ratings of one group compare, so it shows the largest. */
function Standings({ standings }: { standings: NamedStanding[] }): JSX.Element {
  const rated = (groupsOf(standings.filter((row) => matchesIn(row) > 0))[0]?.rows ?? []).slice(0, MOST_ROWS.standings);
  const waiting = standings.filter((row) => matchesIn(row) === 0).slice(0, MOST_ROWS.standings - rated.length);
  const place = intervalScale(rated);
  return (
    <ol className="stage-standings">
      <li className="stage-headings">
        {['', 'Fighter', '95% interval', 'Rating', 'W–L–D'].map((heading) => (
          <small key={heading}>{heading}</small>
        ))}
      </li>
      {rated.map((row) => (
        <li key={row.name}>
          <span className="dim">{row.place}</span>
          <span className="truncate">{row.name}</span>
          <IntervalBar {...place(row)} />
          <span>{row.rating.toFixed(0)}</span>
          <span className="dim">{formatRecord(row)}</span>
        </li>
      ))}
      {waiting.map(({ name }) => (
        <li key={name} className="dim">
          <span />
          <span className="truncate">{name}</span>
          <span />
          <span>–</span>
          <span>–</span>
        </li>
      ))}
    </ol>
  );
}

function Interval({ view, stuck }: { view: TournamentView; stuck: boolean }): JSX.Element {
  const { name, state, bracket, standings, spent, estimated } = view;
  const news = state === 'finished' ? verdictOf({ ...view, repeats: 0 }) : bracket && upNext(bracket);
  const halted = stuck || !['running', 'elsewhere', 'waiting', 'finished'].includes(state);
  const cost = spent.usd > 0 || spent.tokens > 0 ? ` · ${describeAmount(spent, estimated)}` : '';
  return (
    <div className="stage-interval">
      <header>
        <h1 className="truncate">{name}</h1>
        <Wordmark />
      </header>
      {bracket ? <BracketView bracket={bracket} mostRows={MOST_ROWS.bracket} /> : <Standings standings={standings} />}
      <footer>
        <p>{halted ? STATE_TITLES[stuck ? 'stalled' : state] : news}</p>
        <p className="dim">{`${progressOf(view)} played${cost}`}</p>
      </footer>
    </div>
  );
}

/** The latest round in which these two meet. */
function roundOf({ rounds, fighters }: Bracket, names: readonly string[]): string {
  const ties = rounds.findLast((round) =>
    round.some(({ seats }) => seats.every((place) => place !== null && names.includes(fighters[place] ?? ''))),
  );
  return ties ? roundTitle(ties.length).replace(/s$/, '') : '';
}

/** Follows the closest match, with the standings or the bracket in between. Space calls a knockout's next match. */
export function TournamentStage({ view: own }: { view: TournamentView }): JSX.Element | null {
  const { data: field } = useQuery('tournaments.field', { name: own.name });
  const names = useMemo(() => audienceNames(field ?? []), [field]);
  const scene = useScene(own);
  const match = useMatch(scene.kind === 'standings' ? null : scene.match.id);
  const [stuck, setStuck] = useState(false);
  useKey('Space', () => {
    if (own.state !== 'waiting') return;
    setStuck(false);
    invoke('tournaments.resume', { name: own.name }).catch((error: unknown) => {
      setStuck(true);
      toastProblem(error);
    });
  });

  if (!field) return null;
  const view = renamed(own, (name) => names[field.findIndex((fighter) => fighter.name === name)] ?? '');
  if (scene.kind !== 'standings' && match === undefined) return null;
  if (!match) return <Interval view={view} stuck={stuck && own.state === 'waiting'} />;
  const pair = bySide((side) => names[field.findIndex(({ key }) => key === match.identities[side].key)] ?? '');
  const progress = view.bracket ? roundOf(view.bracket, pair) : progressOf(view);
  return <LiveStage key={match.id} match={match} names={pair} occasion={`${view.name}\n\n${progress}`} />;
}
