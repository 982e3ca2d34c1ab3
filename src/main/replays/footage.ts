import { PLAYBACKS } from '../../games/playbacks';
import { describeError, RingsideError } from '../../shared/errors';
import type { GameFrame } from '../../shared/game';
import type { MatchRecord } from '../../shared/match';
import type { Verification } from '../../shared/replay';

const NEVER_STARTED = 'The match ended before the game started.';

/** What there is to watch of a match, whichever game it was. */
export interface Footage {
  /** Why there is nothing, if so. */
  noPicture: string | null;
  frameAt(frame: number): Promise<GameFrame | null>;
  verify(): Verification;
}

function nothing(noPicture: string, verification: Verification): Footage {
  return { noPicture, frameAt: async () => null, verify: () => verification };
}

/** A damaged recording costs only the picture: the result and the decisions can still be read. */
export function footageOf(record: MatchRecord, video: Uint8Array | null): Footage {
  const { recording } = record;
  if (!recording || record.frames === 0)
    return nothing(NEVER_STARTED, { status: 'unverifiable', detail: NEVER_STARTED });
  const playback = PLAYBACKS[recording.game];
  const unverifiable: Verification = { status: 'unverifiable', detail: playback.unverifiable ?? '' };
  try {
    return { noPicture: null, verify: () => unverifiable, ...playback.open(record, recording, video) };
  } catch (error) {
    if (!(error instanceof RingsideError)) throw error;
    const detail = describeError(error);
    return nothing(detail, playback.unverifiable ? unverifiable : { status: 'mismatch', detail });
  }
}
