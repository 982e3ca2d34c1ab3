import type { Side } from '../../shared/game';
import type { VoidCause } from '../../shared/match';

/** Ends a match without a result. */
export class MatchVoided extends Error {
  constructor(
    readonly voidCause: VoidCause,
    reason: string,
    readonly side: Side | null = null,
  ) {
    super(reason);
  }
}
