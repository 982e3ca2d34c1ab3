import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { SCREEN } from '../../src/shared/game';

/** The artwork is Capcom's, so these frames are kept outside the repository. */
export const REAL_FRAMES = resolve(process.env.RINGSIDE_OUTSIDE_DATA ?? '../shared/data', 'sf3');
export const hasRealFrames = existsSync(REAL_FRAMES);

/** One of four round starts, as the engine sends it. */
export async function realFrame(number: number) {
  const pen = createCanvas(SCREEN.width, SCREEN.height).getContext('2d');
  pen.drawImage(await loadImage(join(REAL_FRAMES, `round-start-${number}.png`)), 0, 0);
  const { data } = pen.getImageData(0, 0, SCREEN.width, SCREEN.height);
  return Uint8Array.from(data.filter((_, index) => index % 4 !== 3));
}
