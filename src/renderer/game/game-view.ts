import type { PaintOptions } from '../../games/module';
import { type FramePainter, heightFor } from '../../shared/frame-painter';
import type { GameFrame } from '../../shared/game';
import type { Speeches } from '../../shared/speech';
import { createBrowserPainter } from './browser-painter';
import { FrameQueue } from './frame-queue';

interface Captions extends Pick<PaintOptions, 'names' | 'bare'> {
  speeches?: (() => Speeches) | undefined;
}

export const REDUCED_MOTION = matchMedia('(prefers-reduced-motion: reduce)');

/** Safari, in which an exported page may be opened, refuses to measure in the display's pixels. */
const MEASURED_BOX =
  'devicePixelContentBoxSize' in ResizeObserverEntry.prototype ? 'device-pixel-content-box' : 'content-box';

/** Keeps a canvas showing the latest frame, with one of its pixels to each of the display's. */
export class GameView {
  private painter: FramePainter | null = null;
  private readonly queue = new FrameQueue<GameFrame>();
  private frame: GameFrame | null = null;
  private captions: Captions = {};
  private width = 0;
  private visible = true;
  private request: number | null = null;
  private readonly observers: readonly { disconnect(): void }[];

  constructor(private readonly canvas: HTMLCanvasElement) {
    const sizes = new ResizeObserver(([entry]) => {
      this.width =
        entry?.devicePixelContentBoxSize?.[0]?.inlineSize ?? Math.round(canvas.clientWidth * devicePixelRatio);
      this.schedule();
    });
    sizes.observe(canvas, { box: MEASURED_BOX });
    const sightings = new IntersectionObserver((entries) => {
      this.visible = entries.at(-1)?.isIntersecting ?? true;
      this.schedule();
    });
    sightings.observe(canvas);
    this.observers = [sizes, sightings];
    void createBrowserPainter(canvas).then((painter) => {
      this.painter = painter;
      this.schedule();
    });
  }

  show(frame: GameFrame): void {
    this.queue.add(frame, performance.now());
    this.schedule();
  }

  caption(captions: Captions): void {
    this.captions = captions;
    this.schedule();
  }

  close(): void {
    for (const observer of this.observers) observer.disconnect();
    this.visible = false;
  }

  private schedule(): void {
    this.request ??= requestAnimationFrame(() => {
      this.request = null;
      this.frame = this.queue.take(performance.now()) ?? this.frame;
      this.paint();
      if (this.queue.waiting) this.schedule();
    });
  }

  private paint(): void {
    const { canvas, painter, frame, width, captions } = this;
    if (!painter || !frame || !this.visible || width === 0) return;
    if (canvas.width !== width) {
      canvas.width = width;
      canvas.height = heightFor(width);
    }
    painter.paint(frame, { ...captions, smooth: true, reducedMotion: REDUCED_MOTION.matches }, captions.speeches?.());
  }
}
