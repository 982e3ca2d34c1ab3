import { ListVideo, Pencil } from 'lucide-react';
import { type JSX, useState } from 'react';
import type { Leaderboard, NamedFighter } from '../../shared/boards';
import { FighterDialog } from '../edits/fighter-dialog';
import { showMatches } from '../matches/match-filter';
import { IconButton } from '../ui/button';

/** The matches behind a row, or with two fighters a cell of the matrix. Imported results have none to show. */
export function showMatchesOn({ id, tournament }: Leaderboard, fighters: readonly NamedFighter[]): void {
  if (id === 'imported') return;
  showMatches({ board: id, series: tournament, fighters: fighters.map(({ key }) => key) });
}

export function RowActions({ board, row }: { board: Leaderboard; row: NamedFighter }): JSX.Element {
  const [editing, setEditing] = useState(false);
  return (
    <div className="row">
      <IconButton
        icon={ListVideo}
        size="small"
        label={`Matches of ${row.name}`}
        onClick={() => showMatchesOn(board, [row])}
      />
      <IconButton icon={Pencil} size="small" label={`Edit ${row.name}`} onClick={() => setEditing(true)} />
      {editing && <FighterDialog fighter={row} onClose={() => setEditing(false)} />}
    </div>
  );
}
