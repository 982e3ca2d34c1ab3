// The container is described at https://developers.google.com/speed/webp/docs/riff_container
const RIFF_HEADER_BYTES = 12;
const ANIMATED = 0b10;
const OVERWRITE = 0b10;

function chunk(name: string, ...parts: Uint8Array[]): Buffer {
  const body = Buffer.concat(parts);
  return Buffer.concat([Buffer.from(name), number(body.length, 4), body, Buffer.alloc(body.length % 2)]);
}

function number(value: number, bytes: number): Buffer {
  const buffer = Buffer.alloc(bytes);
  buffer.writeUIntLE(value, 0, bytes);
  return buffer;
}

function pictureChunk(still: Buffer): Buffer {
  const start = still.indexOf('VP8 ', RIFF_HEADER_BYTES);
  return chunk('VP8 ', still.subarray(start + 8, start + 8 + still.readUInt32LE(start + 4)));
}

/** Joins opaque, lossy WebP stills of one size into a loop. */
export function animatedWebp(frames: readonly { still: Buffer; ms: number }[], width: number, height: number): Buffer {
  const size = [number(width - 1, 3), number(height - 1, 3)];
  return chunk(
    'RIFF',
    Buffer.from('WEBP'),
    chunk('VP8X', number(ANIMATED, 4), ...size),
    chunk('ANIM', Buffer.alloc(6)),
    ...frames.map(({ still, ms }) =>
      chunk('ANMF', Buffer.alloc(6), ...size, number(ms, 3), number(OVERWRITE, 1), pictureChunk(still)),
    ),
  );
}
