import type { ReplyStop } from '../match';

const WORDS: Readonly<Record<ReplyStop, string | null>> = {
  end: null,
  length: 'Reached the token cap',
  filtered: 'Filtered by the provider',
  cut: 'Ran on and was cut off',
  interrupted: 'Cut short',
  timeout: 'Fell silent',
  error: 'Ended in an error',
};

/** Null for a reply that the model finished, and where nothing was recorded. */
export function describeStop(stop: ReplyStop | null): string | null {
  return stop && WORDS[stop];
}
