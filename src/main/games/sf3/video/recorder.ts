import { PICTURES_PER_CLIP, packClip, type TimedPicture } from './format';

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
  private pictures: TimedPicture[] = [];
  private skipped: TimedPicture | null = null;
  private nextFrame = 0;
  private waitingClips = 0;
  private full = false;
  private writing = Promise.resolve();

  constructor(private readonly sink: VideoSink) {}

  add(frame: number, rgb: Uint8Array): void {
    if (this.full) return;
    this.skipped = { frame, rgb };
    if (frame < this.nextFrame || this.waitingClips >= MAX_WAITING_CLIPS) return;
    this.pictures.push(this.skipped);
    this.skipped = null;
    this.nextFrame = frame + FRAMES_PER_PICTURE;
    if (this.pictures.length === PICTURES_PER_CLIP) this.flush();
  }

  async finish(): Promise<string | null> {
    if (this.skipped) this.pictures.push(this.skipped);
    if (this.pictures.length > 0) this.flush();
    await this.writing;
    return this.sink.finish();
  }

  private flush(): void {
    const pictures = this.pictures;
    this.pictures = [];
    this.waitingClips++;
    this.writing = this.writing.then(async () => {
      this.full ||= !(await this.sink.append(await packClip(pictures)));
      this.waitingClips--;
    });
  }
}
