import type { Pair } from '../../../shared/game';

/** How a model that sees the picture can tell which fighter it is. */
export const APPEARANCES: Pair<string> = [
  'the bearded man in orange clothes',
  'the white-haired woman in blue clothes',
];
