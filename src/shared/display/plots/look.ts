import type { PlotOptions } from '@observablehq/plot';

/** Literal colours, because the exported page has no theme to read them from. */
export const INK = {
  text: '#eceef5',
  muted: '#9ea6bd',
  faint: '#566078',
  surface: '#12151d',
  accent: '#b9a5ff',
  amber: '#ffa53d',
  blue: '#4db8ff',
};

const LINE_COLOURS = [
  INK.amber,
  INK.blue,
  '#6fdc9c',
  '#f58fc4',
  INK.accent,
  '#f2e05f',
  '#5fe0dc',
  '#ff8273',
  '#b4d36a',
  '#d9b38c',
];

/** Only the leaders have a colour: more could not be told apart. */
export function lineColour(place: number): string | undefined {
  return LINE_COLOURS[place];
}

export const BASE_PLOT: PlotOptions = {
  style: { background: 'transparent', color: INK.muted, fontFamily: 'inherit', fontSize: '12px' },
};

export const LABEL_HEIGHT = 15;

/** Moves labels apart until `gap` separates them, keeping their order and staying inside the range. */
export function spreadLabels<Label extends { y: number }>(
  labels: readonly Label[],
  gap: number,
  [bottom, top]: readonly [number, number],
): (Label & { labelY: number })[] {
  let ceiling = top + gap;
  const lowered = labels
    .toSorted((a, b) => b.y - a.y)
    .map((label) => {
      ceiling = Math.min(label.y, ceiling - gap);
      return { ...label, labelY: ceiling };
    });
  return lowered.map((label, place) => ({
    ...label,
    labelY: Math.max(label.labelY, bottom + gap * (lowered.length - 1 - place)),
  }));
}

/** The range of the values, with a margin. */
export function paddedRange(values: readonly number[], leastMargin: number): [number, number] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const margin = Math.max(leastMargin, (high - low) * 0.05);
  return [low - margin, high + margin];
}
