import type { Recording } from './match';
import type { PortableMatch } from './replay';

/** The element that holds a list of `PageMatch`, as gzipped JSON in Base64. */
export const PAGE_DATA_ID = 'matches';

/** A match as an exported page carries it. */
export interface PageMatch {
  match: PortableMatch;
  /** Its inputs are in Base64. */
  recording: Omit<Recording, 'inputs'> & { inputs: string };
  /** What was cut to make it fit, if anything. */
  cuts: string | null;
}
