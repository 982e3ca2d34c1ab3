import type { GameFrame } from '../../../shared/game';
import { PICTURE_BYTES } from '../diambra/engine/protocol';
import { type Clip, damagedVideo, listClips, unpackClip } from './format';

export interface Video {
  /** The game frame of the last picture. */
  frames: number;
  /** What was on screen after that many game frames. */
  frameAt(frame: number): Promise<GameFrame>;
}

/** Safe on bytes from anywhere. */
export function openVideo(bytes: Uint8Array): Video {
  const clips = listClips(bytes);
  const [first] = clips;
  if (!first) throw damagedVideo();
  let open: { clip: Clip; pictures: Promise<Buffer> } | undefined;
  return {
    frames: clips.at(-1)?.frames.at(-1) ?? 0,
    async frameAt(frame) {
      const clip = clips.findLast(({ frames: [start = 0] }) => start <= frame) ?? first;
      if (open?.clip !== clip) open = { clip, pictures: unpackClip(clip) };
      const offset =
        Math.max(
          0,
          clip.frames.findLastIndex((shown) => shown <= frame),
        ) * PICTURE_BYTES;
      // A copy, or sending one picture to the window would clone the whole clip.
      return { game: 'sf3', rgb: new Uint8Array((await open.pictures).subarray(offset, offset + PICTURE_BYTES)) };
    },
  };
}
