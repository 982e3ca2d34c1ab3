import { DEFAULT_MATCH_OPTIONS } from '../../src/shared/match';

/** A short match, which with a model is on the paused clock unless asked otherwise. */
export function quickMatch(first, second, options = {}) {
  const entries = [first, second].map((entry) => (typeof entry === 'string' ? { spec: entry } : entry));
  return { ...DEFAULT_MATCH_OPTIONS, clock: 'paused', rounds: 1, roundSeconds: 10, seed: 1, entries, ...options };
}
