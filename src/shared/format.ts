const WHOLE = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });

export function formatCount(count: number): string {
  return WHOLE.format(count);
}

/** Keeps two significant digits of the fractions of a cent that one decision costs. `≤` marks an upper estimate. */
export function formatCost(costUsd: number | null, estimated = false): string {
  if (costUsd === null) return 'unknown';
  if (costUsd === 0) return '$0';
  const decimals = Math.min(7, Math.max(2, 1 - Math.floor(Math.log10(costUsd))));
  return `${estimated ? '≤' : ''}$${costUsd.toFixed(decimals)}`;
}

/** Release 0.1 guessed from the visible text, which bounds nothing. Only later matches have an `estimated` of their own. */
export function formatStoredCost(
  { costUsd, estimated }: { costUsd: number | null; estimated: boolean },
  match: { estimated?: boolean },
): string {
  const text = formatCost(costUsd, estimated);
  return match.estimated === undefined ? text.replace('≤', '~') : text;
}

export function formatMs(milliseconds: number | null): string {
  if (milliseconds === null) return '–';
  return milliseconds < 10_000 ? `${formatCount(milliseconds)} ms` : `${(milliseconds / 1000).toFixed(1)} s`;
}

export function formatDuration(seconds: number): string {
  const whole = Math.round(seconds);
  if (whole < 60) return `${whole} s`;
  const minutes = Math.round(whole / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function formatPercent(share: number): string {
  return `${(share * 100).toFixed(share > 0 && share < 0.1 ? 1 : 0)}%`;
}

export function formatSigned(value: number): string {
  const whole = Math.round(value);
  return whole < 0 ? `−${-whole}` : `+${whole}`;
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** In local time, such as 2027-01-04 13:05. */
export function formatDateTime(iso: string): string {
  const date = new Date(iso);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ');
}
