import {
  AudioBufferSource,
  CanvasSource,
  getFirstEncodableAudioCodec,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_HIGH,
  QUALITY_VERY_HIGH,
  StreamTarget,
  type StreamTargetChunk,
  WebMOutputFormat,
} from 'mediabunny';
import { ART } from '../../games/art';
import type { Pen } from '../../games/module';
import { GAMES } from '../../games/registry';
import { shortNames } from '../../shared/display/short-names';
import { RingsideError } from '../../shared/errors';
import { heightFor } from '../../shared/frame-painter';
import { bySide, FRAMES_PER_SECOND, type GameFrame } from '../../shared/game';
import type { Replay } from '../../shared/replay';
import { speechesAt } from '../../shared/speech';
import { invoke } from '../bridge';
import { createBrowserPainter } from '../game/browser-painter';
import { Soundtrack } from '../game/sound/soundtrack';
import { drawCaptions } from './captions';

const CHUNK_BYTES = 2 ** 20;

interface VideoOptions {
  width: number;
  signal: AbortSignal;
  onProgress(share: number): void;
}

/** Opus where the system has no AAC encoder, as on Linux. */
async function addSoundtrack(output: Output): Promise<Soundtrack> {
  const supported = output.format.getSupportedAudioCodecs();
  const codec = await getFirstEncodableAudioCodec(
    (['aac', 'opus'] as const).filter((each) => supported.includes(each)),
  );
  const track = new AudioBufferSource({ codec: codec ?? 'opus', quality: QUALITY_HIGH });
  output.addAudioTrack(track);
  return new Soundtrack((stretch) => track.add(stretch));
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
  const short = shortNames(match.fighters);
  const names = bySide((side) => short(match.fighters[side]));
  const pictureAt = (frame: number): Promise<GameFrame | null> => invoke('matches.frame', { id: key, frame });
  try {
    const painter = await createBrowserPainter(canvas);
    const track = new CanvasSource(canvas, { codec, quality });
    output.addVideoTrack(track, { frameRate: FRAMES_PER_SECOND / stride });
    const soundtrack = ART[match.game]?.soundsBetween ? await addSoundtrack(output) : null;
    await output.start();
    let picture = await pictureAt(0);
    for (let frame = 0; frame <= match.frames; frame += stride) {
      signal.throwIfAborted();
      const next = pictureAt(frame + stride);
      if (picture) {
        painter.paint(picture, { names, smooth: true });
        drawCaptions(canvas.getContext('2d') as Pen, names, speechesAt(match, frame));
        await soundtrack?.hear(picture, frame / FRAMES_PER_SECOND);
      }
      [picture] = await Promise.all([next, track.add(frame / FRAMES_PER_SECOND, stride / FRAMES_PER_SECOND)]);
      if (frame % FRAMES_PER_SECOND === 0) onProgress(frame / Math.max(1, match.frames));
    }
    await soundtrack?.writeUntil((match.frames + stride) / FRAMES_PER_SECOND);
    await output.finalize();
    return await invoke('matches.endVideo', { keep: true });
  } catch (error) {
    await Promise.allSettled([output.cancel(), invoke('matches.endVideo', { keep: false })]);
    if (signal.aborted) return null;
    throw error;
  }
}
