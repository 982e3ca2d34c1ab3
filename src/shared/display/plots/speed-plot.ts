import * as Plot from '@observablehq/plot';
import { formatMs } from '../../format';
import type { SpeedField, TimedModel } from '../speed-finding';
import { labelsOf, textWidth } from './labels';
import { BASE_PLOT, INK, LABEL_HEIGHT, paddedRange, spreadLabels } from './look';

const HEIGHT = 380;
const MARGINS = { marginTop: 28, marginBottom: 42, marginLeft: 48 };
const INNER_HEIGHT = HEIGHT - MARGINS.marginTop - MARGINS.marginBottom;
/** Where a name may stand, from its dot, in order of preference. */
const OFFSETS = [0, -8, 8, -14, 14].flatMap((dy) => [9, -9].map((dx) => ({ dx, dy })));

interface Box {
  left: number;
  right: number;
  y: number;
}

/** Rating against reaction time, with the bots as level lines. */
export function speedPlot({ models, bots }: SpeedField, width: number): Plot.PlotOptions {
  const marginRight = labelsOf(bots).width + 16;
  const innerWidth = width - MARGINS.marginLeft - marginRight;
  const logMs = ({ reactionMs }: TimedModel): number => Math.log(Math.max(1, reactionMs));
  const [quickest, slowest] = paddedRange(models.map(logMs), 0.25);
  const ratings = paddedRange(
    [...models.flatMap(({ low, high }) => [low, high]), ...bots.map(({ rating }) => rating)],
    10,
  );
  const pointsPerPixel = (ratings[1] - ratings[0]) / INNER_HEIGHT;
  const labels = labelsOf(models);
  const dots = models.map((model) => ({
    ...model,
    label: labels.of(model.name),
    x: Math.exp(logMs(model)),
    across: (innerWidth * (logMs(model) - quickest)) / (slowest - quickest),
    y: model.rating / pointsPerPixel,
  }));
  const yardsticks = bots.map(({ name, rating }) => ({ name, y: rating }));

  return {
    ...BASE_PLOT,
    ...MARGINS,
    marginRight,
    height: HEIGHT,
    x: {
      type: 'log',
      domain: [Math.exp(quickest), Math.exp(slowest)],
      label: 'Median reaction, in milliseconds',
      labelAnchor: 'center',
      labelArrow: false,
      ticks: 8,
      tickFormat: ',~r',
    },
    y: { label: 'Rating', labelArrow: false, domain: ratings, grid: true, tickFormat: 'd', ticks: 6 },
    marks: [
      Plot.ruleY(yardsticks, { y: 'y', stroke: INK.faint, strokeDasharray: '5 3' }),
      Plot.text(spreadLabels(yardsticks, LABEL_HEIGHT * pointsPerPixel, ratings), {
        y: 'labelY',
        text: 'name',
        frameAnchor: 'right',
        textAnchor: 'start',
        dx: 8,
      }),
      Plot.ruleX(dots, {
        x: 'x',
        y1: 'low',
        y2: 'high',
        stroke: INK.accent,
        strokeOpacity: 0.35,
        strokeWidth: 4,
        strokeLinecap: 'round',
      }),
      placeLabels(dots, innerWidth).map(({ dot, dx, dy }) =>
        Plot.text([dot], {
          x: 'x',
          y: 'rating',
          text: 'label',
          textAnchor: dx > 0 ? 'start' : 'end',
          dx,
          dy,
          fill: INK.text,
          stroke: INK.surface,
          strokeWidth: 4,
        }),
      ),
      Plot.dot(dots, {
        x: 'x',
        y: 'rating',
        r: 5,
        fill: INK.accent,
        title: ({ name, rating, reactionMs }) =>
          `${name}\nRating ${rating.toFixed(0)}, reaction ${formatMs(reactionMs)}`,
        tip: true,
      }),
    ],
  };
}

/** Each name goes beside its dot where it covers nothing. One with no room is left to the tooltip. */
function placeLabels<Dot extends { label: string; across: number; y: number }>(
  dots: readonly Dot[],
  width: number,
): { dot: Dot; dx: number; dy: number }[] {
  const taken: Box[] = dots.map(({ across, y }) => ({ left: across - 5, right: across + 5, y }));
  const isFree = ({ left, right, y }: Box): boolean =>
    left >= 0 &&
    right <= width &&
    taken.every((box) => box.right < left || box.left > right || Math.abs(box.y - y) > LABEL_HEIGHT - 3);
  return dots.flatMap((dot) => {
    for (const { dx, dy } of OFFSETS) {
      const left = dot.across + dx - (dx > 0 ? 0 : textWidth(dot.label));
      const box = { left, right: left + textWidth(dot.label), y: dot.y - dy };
      if (!isFree(box)) continue;
      taken.push(box);
      return { dot, dx, dy };
    }
    return [];
  });
}
