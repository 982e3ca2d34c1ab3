import { RingsideError } from '../../shared/errors';
import type { GamePlayback } from '../module';
import { readVideo } from './video/library';
import { openVideo } from './video/reader';

const NO_VIDEO = 'The video was removed to stay under the disk quota, or none was kept.';

export default {
  unverifiable: 'Street Fighter matches are kept as video, and cannot be played again from their inputs.',
  readVideo,
  open(_record, _recording, video) {
    if (!video) throw new RingsideError(NO_VIDEO);
    return { frameAt: openVideo(video).frameAt };
  },
} satisfies GamePlayback;
