import type { JSX } from 'react';
import { formatRecord } from '../../shared/standings';
import { useQuery } from '../hooks';
import { Panel } from '../ui/panel';

/** Nothing until a person has played. */
export function PeoplePanel(): JSX.Element | null {
  const { data: records = [] } = useQuery('league.humanRecords');
  if (records.length === 0) return null;
  return (
    <Panel title="People" note="Matches that a person played, in any game. They move no rating.">
      <table className="table" aria-label="People's records">
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Against</th>
            <th scope="col" className="numeric">
              W–L–D
            </th>
          </tr>
        </thead>
        <tbody>
          {records.map((record) => (
            <tr key={`${record.player}\n${record.opponent.key}`}>
              <td>{record.player}</td>
              <td className="board-opponent">{record.opponent.name}</td>
              <td className="numeric">{formatRecord(record)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
