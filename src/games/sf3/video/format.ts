import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { brotliDecompress, constants, createBrotliCompress } from 'node:zlib';
import { RingsideError } from '../../../shared/errors';
import { PICTURE_BYTES } from '../diambra/engine/protocol';

/*
 * A video is the signature and then clips. A clip is its length (32 bits), its number of pictures (8 bits), each
 * picture's game frame (32 bits), and the raw pictures in one Brotli stream. Pixel art repeats exactly from picture
 * to picture, even as the stage scrolls, so Brotli's long window does the work of motion compensation without loss.
 */
export const SIGNATURE = Buffer.from('RINGSIDE-VIDEO-1');
export const PICTURES_PER_CLIP = 30;
export const MAX_VIDEO_BYTES = 200 * 1024 * 1024;
const HEADER_BYTES = 5;

export interface Clip {
  frames: number[];
  packed: Uint8Array;
}

/** A lower quality loses track of the previous picture and takes three times the space. The window holds two. */
const BROTLI = { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 19 };

/** Compresses each picture as it comes, on zlib's threads, so that no match waits for it. */
export class ClipPacker {
  readonly frames: number[] = [];
  private readonly brotli = createBrotliCompress({ params: BROTLI });
  private readonly packing = buffer(this.brotli);

  add(frame: number, rgb: Uint8Array): void {
    this.frames.push(frame);
    this.brotli.write(rgb);
  }

  async finish(): Promise<Buffer> {
    this.brotli.end();
    const packed = await this.packing;
    const header = Buffer.alloc(HEADER_BYTES + 4 * this.frames.length);
    header.writeUInt32LE(packed.length, 0);
    header.writeUInt8(this.frames.length, 4);
    for (const [index, frame] of this.frames.entries()) header.writeUInt32LE(frame, HEADER_BYTES + 4 * index);
    return Buffer.concat([header, packed]);
  }
}

export async function unpackClip({ frames, packed }: Clip): Promise<Buffer> {
  const size = frames.length * PICTURE_BYTES;
  const pictures = await promisify(brotliDecompress)(packed, { maxOutputLength: size, chunkSize: size + 1 }).catch(
    () => null,
  );
  if (pictures?.length !== size) throw damagedVideo();
  return pictures;
}

/** Far more than fit in `MAX_VIDEO_BYTES` of real play. */
const MAX_CLIPS = 50_000;

/** A last clip that was cut short is left out, so a video survives a crash or a full disk. */
export function listClips(video: Uint8Array): Clip[] {
  const bytes = Buffer.from(video.buffer, video.byteOffset, video.length);
  if (!bytes.subarray(0, SIGNATURE.length).equals(SIGNATURE)) throw damagedVideo();
  const clips: Clip[] = [];
  let latest = -1;
  for (let offset = SIGNATURE.length; offset + HEADER_BYTES <= bytes.length && clips.length < MAX_CLIPS; ) {
    const count = bytes.readUInt8(offset + 4);
    const start = offset + HEADER_BYTES + 4 * count;
    const end = start + bytes.readUInt32LE(offset);
    if (count === 0 || count > PICTURES_PER_CLIP) throw damagedVideo();
    if (end > bytes.length) break;
    const frames = Array.from({ length: count }, (_, index) => bytes.readUInt32LE(offset + HEADER_BYTES + 4 * index));
    for (const frame of frames) {
      if (frame <= latest) throw damagedVideo();
      latest = frame;
    }
    clips.push({ frames, packed: bytes.subarray(start, end) });
    offset = end;
  }
  return clips;
}

export function damagedVideo(): RingsideError {
  return new RingsideError(
    "This match's video is damaged, or is not a Ringside video.",
    'Its result and decisions are not affected.',
  );
}
