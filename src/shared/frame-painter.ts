import { ART } from '../games/art';
import type { GameArt, MakeCanvas, PaintOptions, Pen } from '../games/module';
import { type GameFrame, type GameId, SCREEN } from './game';
import { drawNamePlates } from './name-plates';
import type { Speeches } from './speech';
import { drawSpeeches } from './speech-bubbles';

export function heightFor(width: number): number {
  return Math.round((width * SCREEN.height) / SCREEN.width);
}

/** Paints any game over the whole of a canvas, whatever its size is at the time. */
export class FramePainter {
  private readonly painters: Partial<Record<GameId, ReturnType<GameArt['createPainter']>>> = {};
  private screen: { pen: Pen; pixels: ImageData } | null = null;

  constructor(
    private readonly pen: Pen,
    private readonly makeCanvas: MakeCanvas,
  ) {}

  paint(frame: GameFrame, options: PaintOptions = {}, speeches?: Speeches): void {
    this.paintGame(frame, options);
    if (!speeches?.some(Boolean)) return;
    drawSpeeches(this.pen, speeches, 'state' in frame ? ART[frame.game]?.headsIn?.(frame.state) : undefined);
  }

  private paintGame(frame: GameFrame, options: PaintOptions): void {
    if ('rgb' in frame) {
      this.paintPixels(frame.rgb);
      if (options.names) drawNamePlates(this.pen, options.names);
      return;
    }
    this.painters[frame.game] ??= ART[frame.game]?.createPainter(this.pen, this.makeCanvas);
    this.painters[frame.game]?.paint(frame.state, options);
  }

  private paintPixels(rgb: Uint8Array): void {
    const { pen } = this;
    this.screen ??= {
      pen: this.makeCanvas(SCREEN.width, SCREEN.height),
      pixels: pen.createImageData(SCREEN.width, SCREEN.height),
    };
    const rgba = this.screen.pixels.data;
    for (let from = 0, to = 0; to < rgba.length; from += 3, to += 4) {
      rgba[to] = rgb[from] ?? 0;
      rgba[to + 1] = rgb[from + 1] ?? 0;
      rgba[to + 2] = rgb[from + 2] ?? 0;
      rgba[to + 3] = 255;
    }
    this.screen.pen.putImageData(this.screen.pixels, 0, 0);
    pen.resetTransform();
    // Enlarged pixel art stays crisp, and a thumbnail of it must not sparkle.
    pen.imageSmoothingEnabled = pen.canvas.width < SCREEN.width * 2;
    pen.drawImage(this.screen.pen.canvas, 0, 0, pen.canvas.width, pen.canvas.height);
  }
}
