import * as Plot from '@observablehq/plot';
import type { ClockComparison } from '../../boards';
import { formatSigned } from '../../format';
import { labelsOf } from './labels';
import { BASE_PLOT, INK, paddedRange } from './look';

const ROW_HEIGHT = 26;

/** A line for each fighter, from its live rating to its paused one. Those who gain most by waiting come first. */
export function clocksPlot(fighters: readonly ClockComparison[]): Plot.PlotOptions {
  const rows = fighters.map((row) => ({ ...row, gain: row.paused - row.live })).sort((a, b) => b.gain - a.gain);
  const title = ({ name, live, paused }: ClockComparison): string =>
    `${name}\nLive ${live.toFixed(0)}, paused ${paused.toFixed(0)}`;
  const labels = labelsOf(rows);
  return {
    ...BASE_PLOT,
    height: rows.length * ROW_HEIGHT + 46,
    marginTop: 4,
    marginBottom: 42,
    marginLeft: labels.width + 14,
    marginRight: 60,
    x: {
      label: 'Rating, with both clocks brought to the same average',
      labelAnchor: 'center',
      labelArrow: false,
      domain: paddedRange(
        rows.flatMap(({ live, paused }) => [live, paused]),
        10,
      ),
      grid: true,
      tickFormat: 'd',
      ticks: 6,
    },
    y: { domain: rows.map(({ name }) => name), tickFormat: labels.of, tickSize: 0, label: null },
    marks: [
      Plot.ruleY(rows, { y: 'name', x1: 'live', x2: 'paused', stroke: INK.faint, strokeWidth: 2 }),
      Plot.dot(rows, { y: 'name', x: 'live', r: 5.5, fill: INK.amber, title }),
      Plot.dot(rows, { y: 'name', x: 'paused', r: 4.5, fill: INK.blue, title }),
      Plot.text(rows, {
        y: 'name',
        text: ({ gain, clear }) => (clear ? formatSigned(gain) : `(${formatSigned(gain)})`),
        frameAnchor: 'right',
        dx: 56,
        fill: INK.text,
      }),
    ],
  };
}
