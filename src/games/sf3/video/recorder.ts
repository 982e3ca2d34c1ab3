import { ClipPacker, PICTURES_PER_CLIP } from './format';

const FRAMES_PER_PICTURE = 2;
/** Beyond this, pictures are skipped, so that a slow disk costs neither memory nor frames. */
const MAX_WAITING_CLIPS = 4;

/** Where a video's clips go. `append` says false once there is no more room. */
export interface VideoSink {
  append(clip: Uint8Array): Promise<boolean>;
  /** The video's name, or null when nothing was kept. */
  finish(): Promise<string | null>;
}

/** Keeps 30 pictures a second. Losing the video never costs the match. */
export class VideoRecorder {
  private clip: ClipPacker | null = null;
  private skipped: { frame: number; rgb: Uint8Array } | null = null;
  private nextFrame = 0;
  private waitingClips = 0;
  private full = false;
  private writing = Promise.resolve();

  constructor(private readonly sink: VideoSink) {}

  add(frame: number, rgb: Uint8Array): void {
    if (this.full) return;
    if (frame < this.nextFrame || this.waitingClips >= MAX_WAITING_CLIPS) this.skipped = { frame, rgb };
    else this.keep(frame, rgb);
  }

  /** The last picture is always kept. */
  async finish(): Promise<string | null> {
    if (this.skipped) this.keep(this.skipped.frame, this.skipped.rgb);
    if (this.clip) this.flush(this.clip);
    await this.writing;
    return this.sink.finish();
  }

  private keep(frame: number, rgb: Uint8Array): void {
    this.skipped = null;
    this.nextFrame = frame + FRAMES_PER_PICTURE;
    this.clip ??= new ClipPacker();
    this.clip.add(frame, rgb);
    if (this.clip.frames.length === PICTURES_PER_CLIP) this.flush(this.clip);
  }

  private flush(clip: ClipPacker): void {
    const packing = clip.finish();
    this.clip = null;
    this.waitingClips++;
    this.writing = this.writing.then(async () => {
      this.full ||= !(await this.sink.append(await packing));
      this.waitingClips--;
    });
  }
}
