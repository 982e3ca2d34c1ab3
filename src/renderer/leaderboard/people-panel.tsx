import { Pencil } from 'lucide-react';
import { type JSX, useState } from 'react';
import { formatRecord } from '../../shared/standings';
import { useEdited } from '../edits/edits';
import { FighterDialog } from '../edits/fighter-dialog';
import { useQuery } from '../hooks';
import { IconButton } from '../ui/button';
import { Panel } from '../ui/panel';

/** Nothing until a person has played. */
export function PeoplePanel(): JSX.Element | null {
  const { data: records = [], reload } = useQuery('league.humanRecords');
  const [editing, setEditing] = useState<string | null>(null);
  useEdited(reload);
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
              <td>
                <div className="row">
                  {record.player}
                  <IconButton
                    icon={Pencil}
                    size="small"
                    label={`Edit ${record.player}`}
                    onClick={() => setEditing(record.player)}
                  />
                </div>
              </td>
              <td className="board-opponent">{record.opponent.name}</td>
              <td className="numeric">{formatRecord(record)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {editing !== null && (
        <FighterDialog fighter={{ key: editing, name: editing, kind: 'human' }} onClose={() => setEditing(null)} />
      )}
    </Panel>
  );
}
