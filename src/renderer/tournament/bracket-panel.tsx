import type { JSX } from 'react';
import type { Bracket } from '../../shared/bracket';
import { shortNames } from '../../shared/display/short-names';
import { verdictOf } from '../../shared/display/tournament-words';
import type { TournamentView } from '../../shared/tournament';
import { invoke } from '../bridge';
import { Button } from '../ui/button';
import { Panel } from '../ui/panel';
import { ProblemNote } from '../ui/problem-note';
import { BracketView } from './bracket-view';

export function BracketPanel({ view, bracket }: { view: TournamentView; bracket: Bracket }): JSX.Element {
  const { name, state, benched } = view;
  const verdict = verdictOf(view);
  const mayGoOn = state !== 'running' && state !== 'paused' && state !== 'elsewhere';
  return (
    <Panel
      title="Bracket"
      note="Seeded by rating. A drawn or void match is played again."
      className="tournament-bracket"
      actions={
        mayGoOn &&
        benched.length > 0 && (
          <Button
            title="The benched fighters leave the knockout, and their opponents go through"
            onClick={() => invoke('tournaments.resume', { name, walkover: true })}
          >
            Give a walkover
          </Button>
        )
      }
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div className="tournament-scroll stack" tabIndex={0}>
        {verdict && <p className="tournament-verdict">{verdict}</p>}
        {benched.map((fighter) => (
          <ProblemNote key={fighter.name} problem={{ message: `${fighter.name} is benched.`, remedy: fighter.cause }} />
        ))}
        <BracketView bracket={{ ...bracket, fighters: bracket.fighters.map(shortNames(bracket.fighters)) }} />
      </div>
    </Panel>
  );
}
