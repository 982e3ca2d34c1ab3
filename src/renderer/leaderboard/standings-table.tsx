import { ArrowDown, ArrowUp } from 'lucide-react';
import { Fragment, type JSX, type ReactNode, useState } from 'react';
import type { BoardRow, Leaderboard } from '../../shared/boards';
import {
  BOARD_COLUMNS,
  type BoardColumnId,
  columnsOf,
  groupsOf,
  intervalScale,
  sortRows,
} from '../../shared/display/board-table';
import { KINDS } from '../../shared/fighter-kinds';
import { Badge } from '../ui/badge';
import { classes } from '../ui/classes';
import { IntervalBar } from './interval-bar';
import { RowActions } from './row-actions';
import { YardstickLine } from './yardstick-line';

/** Best first means the largest number first in these. */
const FALLING: readonly BoardColumnId[] = ['rating', 'elo', 'record'];

interface StandingsTableProps {
  board: Leaderboard;
  chosenKey: string | null;
  onChoose(key: string | null): void;
}

export function StandingsTable({ board, chosenKey, onChoose }: StandingsTableProps): JSX.Element {
  const [sort, setSort] = useState<{ by: BoardColumnId; reversed: boolean }>({ by: 'rating', reversed: false });
  const columns = columnsOf(board);
  const editable = board.id !== 'imported';
  const width = columns.length + Number(editable);
  const place = intervalScale(board.rows);

  function heading(id: BoardColumnId): JSX.Element {
    const active = sort.by === id;
    const falling = FALLING.includes(id) !== (active && sort.reversed);
    const Arrow = falling ? ArrowDown : ArrowUp;
    return (
      <th
        key={id}
        scope="col"
        className={`board-${id}`}
        aria-sort={active ? (falling ? 'descending' : 'ascending') : undefined}
      >
        <button type="button" onClick={() => setSort({ by: id, reversed: active && !sort.reversed })}>
          {BOARD_COLUMNS[id].title}
          {active && <Arrow size={12} />}
        </button>
      </th>
    );
  }

  function cell(id: BoardColumnId, row: BoardRow): ReactNode {
    const text = BOARD_COLUMNS[id].text(row);
    if (id === 'interval') {
      return (
        <div className="row" title={text}>
          <IntervalBar {...place(row)} />
          <span className="board-bounds dim">{text}</span>
        </div>
      );
    }
    if (id !== 'name') return text;
    const chosen = row.key === chosenKey;
    return (
      <button type="button" aria-pressed={chosen} onClick={() => onChoose(chosen ? null : row.key)}>
        <span>{text}</span>
        {!KINDS[row.kind].readsPrompt && <Badge>{row.kind}</Badge>}
      </button>
    );
  }

  return (
    <table className="table board-table" aria-label="Ratings">
      <thead>
        <tr>
          {columns.map(heading)}
          {editable && (
            <th scope="col">
              <span className="visually-hidden">Actions</span>
            </th>
          )}
        </tr>
      </thead>
      {groupsOf(board.rows).map(({ title, rows }) => (
        <tbody key={title}>
          {title && (
            <tr>
              <th className="board-group" scope="rowgroup" colSpan={width}>
                {title}
              </th>
            </tr>
          )}
          {sortRows(rows, sort.by, sort.reversed).map((row) => (
            <Fragment key={row.key}>
              <tr className={classes(KINDS[row.kind].scripted && 'board-bot', row.key === chosenKey && 'board-chosen')}>
                {columns.map((id) => (
                  <td key={id} className={classes(`board-${id}`, id === 'place' && row.place === 1 && 'board-first')}>
                    {cell(id, row)}
                  </td>
                ))}
                {editable && (
                  <td className="edits-actions">
                    <RowActions board={board} row={row} />
                  </td>
                )}
              </tr>
              {sort.by === 'rating' && !sort.reversed && <YardstickLine fighterKey={row.key} columns={width} />}
            </Fragment>
          ))}
        </tbody>
      ))}
    </table>
  );
}
