import { percentile as percentileOrNull } from '../src/shared/statistics';

export const percentile = (samples: readonly number[], share: number) => percentileOrNull(samples, share) ?? Number.NaN;
export const median = (samples: readonly number[]) => percentile(samples, 0.5);

export function heading(title: string) {
  console.log(`\n${title}`);
}

/** Prints one figure. A missed target is marked, and fails the run. */
export function report(label: string, value: number, unit: string, target?: { atMost?: number; atLeast?: number }) {
  const { atMost, atLeast } = target ?? {};
  const met = !(atMost !== undefined && !(value <= atMost)) && !(atLeast !== undefined && !(value >= atLeast));
  const bounds = [atLeast !== undefined && `≥ ${atLeast}`, atMost !== undefined && `≤ ${atMost}`].filter(Boolean);
  const verdict = target ? `  (target ${bounds.join(', ')}${met ? '' : ': MISSED'})` : '';
  const figure = value.toLocaleString('en', {
    maximumSignificantDigits: Math.abs(value) < 1000 ? 3 : 7,
    maximumFractionDigits: 0,
    roundingPriority: Math.abs(value) < 1000 ? 'morePrecision' : 'lessPrecision',
  });
  console.log(`  ${label.padEnd(58)} ${figure.padStart(10)} ${unit}${verdict}`);
  if (!met) process.exitCode = 1;
}
