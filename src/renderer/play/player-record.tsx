import './play.css';
import { type JSX, useState } from 'react';
import type { HumanRecord } from '../../shared/boards';
import { type Entry, isPerson } from '../../shared/fighter';
import { plural } from '../../shared/format';
import type { WinRecord } from '../../shared/standings';
import { useEvent, useQuery } from '../hooks';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';

const RESULTS = ['wins', 'losses', 'draws'] as const;

export function describeRecord({ wins, losses, draws }: WinRecord): string {
  const decided = `${plural(wins, 'win')}, ${plural(losses, 'loss', 'losses')}`;
  return draws > 0 ? `${decided}, ${plural(draws, 'draw')}` : decided;
}

/** How the person among these fighters has done against the other. Nothing, when no person fights. */
export function PlayerRecord({ entries }: { entries: readonly Entry[] }): JSX.Element | null {
  const person = entries.find(isPerson);
  const opponent = entries.find((entry) => entry !== person);
  if (!person || !opponent) return null;
  return <RecordLine player={person.spec.slice(person.spec.indexOf(':') + 1).trim()} spec={opponent.spec.trim()} />;
}

function RecordLine({ player, spec }: { player: string; spec: string }): JSX.Element | null {
  const { data: records, reload } = useQuery('league.humanRecords');
  const [showingAll, setShowingAll] = useState(false);
  useEvent('match.saved', reload);
  if (!records) return null;

  const met = records.filter((record) => record.player === player && record.opponent.spec === spec);
  const tally = { wins: 0, losses: 0, draws: 0 };
  for (const record of met) for (const result of RESULTS) tally[result] += record[result];
  return (
    <div className="play-record">
      <p className="dim">
        {met.length === 0 ? `${player} has no result against this opponent yet.` : `${player} against this opponent: `}
        {met.length > 0 && <strong>{describeRecord(tally)}</strong>}
      </p>
      {records.length > 0 && (
        <Button size="small" onClick={() => setShowingAll(true)}>
          All records
        </Button>
      )}
      {showingAll && <AllRecords records={records} onClose={() => setShowingAll(false)} />}
    </div>
  );
}

function AllRecords({ records, onClose }: { records: readonly HumanRecord[]; onClose(): void }): JSX.Element {
  return (
    <Dialog title="Players’ records" onClose={onClose}>
      <p className="dim">Matches with a person in them are counted here, and never on the leaderboard.</p>
      <table className="table play-records">
        <thead>
          <tr>
            <th>Player</th>
            <th>Opponent</th>
            {RESULTS.map((result) => (
              <th key={result} className="numeric">
                {result}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {records.map((record) => (
            <tr key={`${record.player} ${record.opponent.key}`}>
              <td>{record.player}</td>
              <td>{record.opponent.name}</td>
              {RESULTS.map((result) => (
                <td key={result} className="numeric">
                  {record[result]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
