import * as Plot from '@observablehq/plot';
import { type LeaderboardRow, MAX_PLOTTED_FIGHTERS } from '../../boards';
import { formatRecord, matchesIn, pointsIn } from '../../standings';
import { labelsOf } from './labels';
import { BASE_PLOT, INK } from './look';

const SMALLEST_NUMBERED_CELL = 26;

/** How often each row's fighter beats each column's. A pair that never met has an empty cell. */
export function matrixPlot(
  rows: readonly LeaderboardRow[],
  room: number,
  onOpen?: (pair: LeaderboardRow[]) => void,
): Plot.PlotOptions {
  const fighters = rows.slice(0, MAX_PLOTTED_FIGHTERS);
  const cells = fighters.flatMap((row) =>
    fighters.flatMap((opponent) => {
      const { name, key } = opponent;
      const tally = Object.hasOwn(row.against, key) ? row.against[key] : undefined;
      if (!tally) return [];
      const title = `${row.name} against ${name}: ${formatRecord(tally)}`;
      return { y: row.name, x: name, share: pointsIn(tally) / matchesIn(tally), title, pair: [row, opponent] };
    }),
  );
  const labels = labelsOf(fighters);
  const margins = {
    marginLeft: labels.width + 14,
    marginTop: labels.width * 0.66 + 24,
    marginRight: labels.width * 0.7,
    marginBottom: 4,
  };
  const beside = margins.marginLeft + margins.marginRight;
  const cellWidth = Math.max(14, Math.min(72, (room - beside) / fighters.length));
  const axis = { domain: fighters.map(({ name }) => name), tickFormat: labels.of, tickSize: 0, label: null };
  const unmet = fighters.flatMap(({ name: y }) => fighters.flatMap(({ name: x }) => (x === y ? [] : { x, y })));

  const clickable: Plot.RenderFunction = (index, scales, values, dimensions, context, next) => {
    const layer = next?.(index, scales, values, dimensions, context) ?? null;
    layer?.setAttribute('cursor', 'pointer');
    for (const [place, drawn] of [...(layer?.children ?? [])].entries()) {
      drawn.addEventListener('click', () => onOpen?.(cells[index[place] ?? place]?.pair ?? []));
    }
    return layer;
  };

  return {
    ...BASE_PLOT,
    ...margins,
    width: beside + cellWidth * fighters.length,
    height: margins.marginTop + margins.marginBottom + Math.min(34, cellWidth) * fighters.length,
    padding: 0,
    x: { ...axis, axis: 'top', tickRotate: -40 },
    y: axis,
    color: { type: 'linear', domain: [0, 0.5, 1], range: ['#14639c', '#333a4d', '#9c5508'] },
    marks: [
      Plot.cell(unmet, { x: 'x', y: 'y', stroke: INK.faint, strokeOpacity: 0.25, inset: 1.5, r: 3 }),
      Plot.cell(cells, { x: 'x', y: 'y', fill: 'share', title: 'title', inset: 1, r: 3, render: onOpen && clickable }),
      Plot.text(cellWidth < SMALLEST_NUMBERED_CELL ? [] : cells, {
        x: 'x',
        y: 'y',
        text: ({ share }) => `${Math.round(share * 100)}${cellWidth < 40 ? '' : '%'}`,
        fill: '#fff',
        pointerEvents: 'none',
      }),
    ],
  };
}
