import * as Plot from '@observablehq/plot';
import { type LeaderboardRow, MAX_PLOTTED_FIGHTERS } from '../../boards';
import { KINDS } from '../../fighter-kinds';
import { labelsOf } from './labels';
import { BASE_PLOT, INK, LABEL_HEIGHT, lineColour, paddedRange, spreadLabels } from './look';

const HEIGHT = 380;
const MOST_NAMED = 18;
const MARGINS = { marginTop: 28, marginBottom: 40, marginLeft: 48 };

/** Each fighter's Elo, match by match. The leaders are named; with a `chosenKey`, that fighter stands out alone. */
export function historyPlot(rows: readonly LeaderboardRow[], chosenKey: string | null = null): Plot.PlotOptions {
  const lines = rows.flatMap((row, place) => {
    const chosen = row.key === chosenKey;
    if (place >= MAX_PLOTTED_FIGHTERS && !chosen) return [];
    const colour = chosen ? (lineColour(place) ?? INK.text) : lineColour(place);
    const [x, y] = row.history.at(-1) ?? [0, row.elo];
    return { ...row, x, y, colour, dimmed: chosenKey === null ? !colour : !chosen };
  });
  const lastMatch = Math.max(...lines.map(({ x }) => x));
  const domain = paddedRange(
    lines.flatMap(({ history }) => history.map(([, elo]) => elo)),
    10,
  );
  const gap = (LABEL_HEIGHT * (domain[1] - domain[0])) / (HEIGHT - MARGINS.marginTop - MARGINS.marginBottom);
  const named = spreadLabels(
    lines.filter(({ colour }) => colour || lines.length <= MOST_NAMED),
    gap,
    domain,
  );
  const labels = labelsOf(named);

  return {
    ...BASE_PLOT,
    ...MARGINS,
    height: HEIGHT,
    marginRight: labels.width + 20,
    x: {
      label: 'Matches played',
      labelAnchor: 'center',
      labelArrow: false,
      ticks: Math.min(8, lastMatch),
      tickFormat: ',d',
    },
    y: { label: 'Elo', labelArrow: false, domain, grid: true, tickFormat: 'd', ticks: 6 },
    marks: [
      lines
        .toSorted((a, b) => Number(b.dimmed) - Number(a.dimmed))
        .map(({ name, history, x, y, colour, dimmed, kind }) =>
          Plot.line(x < lastMatch ? [...history, [lastMatch, y]] : history, {
            stroke: dimmed ? INK.faint : colour,
            strokeOpacity: dimmed ? 0.7 : 1,
            strokeWidth: dimmed ? 1 : 1.75,
            strokeDasharray: KINDS[kind].scripted ? '5 3' : undefined,
            title: () => name,
          }),
        ),
      Plot.text(named, {
        x: lastMatch,
        y: 'labelY',
        text: ({ name }) => labels.of(name),
        title: 'name',
        fill: ({ colour, dimmed }) => (dimmed ? INK.muted : colour),
        textAnchor: 'start',
        dx: 8,
      }),
    ],
  };
}
