import { RingsideError, toProblem } from '../../shared/errors';
import type { Context } from '../context';
import type { PictureEncoder } from '../match/game';
import { lazyThread } from '../threads/thread';
import type { PicturesApi } from './pictures.worker';

/** Turns frames into JPEGs, away from the game loops. */
export function createPictureEncoder({
  programDir,
}: Pick<Context, 'programDir'>): PictureEncoder & { close(): Promise<void> } {
  const thread = lazyThread<PicturesApi>(programDir, 'pictures');
  return {
    async encode(frame) {
      try {
        return { bytes: await thread.call('encode', frame), mediaType: 'image/jpeg' };
      } catch (error) {
        throw new RingsideError(
          `The picture of the game could not be drawn: ${toProblem(error).message}.`,
          'Start the match again, or give this fighter the text view.',
        );
      }
    },
    close: thread.close,
  };
}
