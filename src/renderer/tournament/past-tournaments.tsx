import { type JSX, useState } from 'react';
import { progressOf } from '../../shared/display/tournament-words';
import { formatDateTime } from '../../shared/format';
import { FORMAT_TITLES, type TournamentListing } from '../../shared/tournament';
import { useEvent, useQuery } from '../hooks';
import { Panel } from '../ui/panel';
import { ProblemNote } from '../ui/problem-note';
import { StateBadge } from './state-badge';
import { showTournament } from './tournament-store';

export function PastTournaments(): JSX.Element | null {
  const { data: stored, problem } = useQuery('tournaments.list');
  const [latest, setLatest] = useState(new Map<string, TournamentListing>());
  useEvent('tournaments.progress', (view) => setLatest((known) => new Map(known).set(view.name, view)));
  if (!stored?.length) return <ProblemNote problem={problem} />;
  return (
    <Panel title="Your tournaments" className="tournament-past">
      <ol>
        {stored
          .map((listing) => latest.get(listing.name) ?? listing)
          .map((listing) => (
            <li key={listing.name}>
              <button type="button" className="row" onClick={() => showTournament(listing.name)}>
                <span className="grow">
                  <b className="truncate">{listing.name}</b>
                  <span className="truncate dim">
                    {`${progressOf(listing)} · ${FORMAT_TITLES[listing.format]} · ${listing.fighters} fighters · ${formatDateTime(listing.createdAt)}`}
                  </span>
                </span>
                <StateBadge state={listing.state} />
              </button>
            </li>
          ))}
      </ol>
    </Panel>
  );
}
