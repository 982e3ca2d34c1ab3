import { type JSX, useCallback, useMemo } from 'react';
import type { ClockComparison, InsightRow } from '../../shared/boards';
import { clocksPlot } from '../../shared/display/plots/clocks-plot';
import { speedPlot } from '../../shared/display/plots/speed-plot';
import { describeSpeed, speedField } from '../../shared/display/speed-finding';
import { PlotView } from '../leaderboard/plot-view';
import { Panel } from '../ui/panel';

interface SpeedPanelsProps {
  rows: readonly InsightRow[];
  clocks: readonly ClockComparison[];
  /** On the paused clock speed cannot count, so there is nothing to ask. */
  live: boolean;
}

export function SpeedPanels({ rows, clocks, live }: SpeedPanelsProps): JSX.Element {
  const field = useMemo(() => speedField(rows), [rows]);
  const speed = useCallback((width: number) => speedPlot(field, width), [field]);
  const bothClocks = useCallback(() => clocksPlot(clocks), [clocks]);
  return (
    <>
      {live && (
        <Panel title="Speed or skill">
          <p>{describeSpeed(field)}</p>
          {field.models.length > 0 ? (
            <PlotView label="Each model's rating against its reaction time" options={speed} />
          ) : (
            <p className="insights-blank">No model has played a move yet.</p>
          )}
        </Panel>
      )}
      <Panel
        title="Live against paused"
        note="The paused clock waits for every reply. A model that rates higher on it is held back by its speed. A difference in brackets may be chance."
        actions={
          clocks.length > 0 && (
            <ul className="row insights-legend">
              <li className="insights-live">live</li>
              <li className="insights-paused">paused</li>
            </ul>
          )
        }
      >
        {clocks.length > 0 ? (
          <PlotView label="Each fighter's live rating beside its paused one" options={bothClocks} />
        ) : (
          <p className="insights-blank">Let the same fighters meet on both clocks to compare them here.</p>
        )}
      </Panel>
    </>
  );
}
