import {
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_VERY_HIGH,
  StreamTarget,
  type StreamTargetChunk,
  WebMOutputFormat,
} from 'mediabunny';
import { GAMES } from '../../games/registry';
import { RingsideError } from '../../shared/errors';
import { heightFor } from '../../shared/frame-painter';
import { FRAMES_PER_SECOND, type GameFrame } from '../../shared/game';
import type { Replay } from '../../shared/replay';
import { speechesAt } from '../../shared/speech';
import { invoke } from '../bridge';
import { createBrowserPainter } from '../game/browser-painter';

const CHUNK_BYTES = 2 ** 20;

interface VideoOptions {
  width: number;
  signal: AbortSignal;
  onProgress(share: number): void;
}

/** Encodes as fast as the machine can, straight to the disk. Gives the path, or null if the user gave up. */
export async function saveVideo(
  { key, match }: Replay,
  { width, signal, onProgress }: VideoOptions,
): Promise<string | null> {
  const canvas = new OffscreenCanvas(width, heightFor(width));
  const quality = QUALITY_VERY_HIGH;
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'vp8'], { width, height: canvas.height, quality });
  if (!codec) throw new RingsideError('This computer cannot encode video of that size.', 'Choose a smaller size.');
  if (!(await invoke('matches.beginVideo', { name: match.id, extension: codec === 'avc' ? 'mp4' : 'webm' })))
    return null;

  const file = new WritableStream<StreamTargetChunk>({
    write: ({ position, data }) => invoke('matches.writeVideo', { position, data }),
  });
  const output = new Output({
    format: codec === 'avc' ? new Mp4OutputFormat() : new WebMOutputFormat(),
    target: new StreamTarget(file, { chunked: true, chunkSize: CHUNK_BYTES }),
  });
  const stride = GAMES[match.game].framesPerPicture;
  const pictureAt = (frame: number): Promise<GameFrame | null> => invoke('matches.frame', { id: key, frame });
  try {
    const painter = await createBrowserPainter(canvas);
    const track = new CanvasSource(canvas, { codec, quality });
    output.addVideoTrack(track, { frameRate: FRAMES_PER_SECOND / stride });
    await output.start();
    let picture = await pictureAt(0);
    for (let frame = 0; frame <= match.frames; frame += stride) {
      signal.throwIfAborted();
      const next = pictureAt(frame + stride);
      if (picture) painter.paint(picture, { names: match.fighters, smooth: true }, speechesAt(match, frame));
      [picture] = await Promise.all([next, track.add(frame / FRAMES_PER_SECOND, stride / FRAMES_PER_SECOND)]);
      if (frame % FRAMES_PER_SECOND === 0) onProgress(frame / Math.max(1, match.frames));
    }
    await output.finalize();
    return await invoke('matches.endVideo', { keep: true });
  } catch (error) {
    await Promise.allSettled([output.cancel(), invoke('matches.endVideo', { keep: false })]);
    if (signal.aborted) return null;
    throw error;
  }
}
