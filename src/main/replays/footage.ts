import { Replay as DojoReplay } from '../../games/dojo/replay';
import { openVideo } from '../../games/sf3/video/reader';
import { describeError, RingsideError } from '../../shared/errors';
import type { GameFrame } from '../../shared/game';
import type { MatchRecord } from '../../shared/match';
import type { Verification } from '../../shared/replay';
import { verifyDojo } from './verify';

const NEVER_STARTED = 'The match ended before the game started.';
const NO_VIDEO = 'The video was removed to stay under the disk quota, or none was kept.';
const ENGINE_ONLY: Verification = {
  status: 'unverifiable',
  detail: 'Street Fighter matches are kept as video, and cannot be played again from their inputs.',
};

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
  try {
    if (recording.game === 'sf3') {
      if (!video) return nothing(NO_VIDEO, ENGINE_ONLY);
      return { noPicture: null, frameAt: openVideo(video).frameAt, verify: () => ENGINE_ONLY };
    }
    const replay = new DojoReplay(recording);
    return {
      noPicture: null,
      frameAt: async (frame) => ({ game: 'dojo', state: replay.stateAt(frame) }),
      verify: () => verifyDojo(record, recording, replay),
    };
  } catch (error) {
    if (!(error instanceof RingsideError)) throw error;
    const detail = describeError(error);
    return nothing(detail, recording.game === 'sf3' ? ENGINE_ONLY : { status: 'mismatch', detail });
  }
}
