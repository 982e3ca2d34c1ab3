import { type JSX, useCallback } from 'react';
import { type LeaderboardRow, MAX_PLOTTED_FIGHTERS } from '../../shared/boards';
import { BOARD_NOTES } from '../../shared/display/board-table';
import { historyPlot } from '../../shared/display/plots/history-plot';
import { matrixPlot } from '../../shared/display/plots/matrix-plot';
import { Panel } from '../ui/panel';
import { PlotView } from './plot-view';

interface BoardPlotsProps {
  rows: readonly LeaderboardRow[];
  chosenKey: string | null;
  /** Of a cell's two fighters. */
  onOpen?(pair: LeaderboardRow[]): void;
}

export function BoardPlots({ rows, chosenKey, onOpen }: BoardPlotsProps): JSX.Element {
  const history = useCallback(() => historyPlot(rows, chosenKey), [rows, chosenKey]);
  const matrix = useCallback((width: number) => matrixPlot(rows, width, onOpen), [rows, onOpen]);
  const limit = rows.length > MAX_PLOTTED_FIGHTERS ? ` The first ${MAX_PLOTTED_FIGHTERS} fighters are shown.` : '';
  return (
    <>
      <Panel
        title="Elo history"
        note={`${BOARD_NOTES.history} Choose a name in the table to pick out its line.${limit}`}
      >
        <PlotView label="Each fighter's Elo, match by match" options={history} />
      </Panel>
      <Panel title="Win rates" note={`${BOARD_NOTES.matrix}${onOpen ? ' A cell opens its matches.' : ''}${limit}`}>
        <PlotView label="The win rate of each fighter against each other" options={matrix} />
      </Panel>
    </>
  );
}
