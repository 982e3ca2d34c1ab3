import '@fontsource/chakra-petch/700-italic.css';
import { fontOf } from '../../games/dojo/draw/hud/lettering';
import type { Pen } from '../../games/dojo/draw/pen';
import { RingsideError } from '../../shared/errors';
import { FramePainter } from '../../shared/frame-painter';

function penOf(canvas: HTMLCanvasElement | OffscreenCanvas, alpha: boolean): Pen {
  const pen = canvas.getContext('2d', { alpha }) as Pen | null;
  if (!pen) throw new RingsideError('The game could not be drawn.', 'Close some other programs, and try again.');
  return pen;
}

/** Waits for the game's font, which a canvas would not do by itself. */
export async function createBrowserPainter(canvas: HTMLCanvasElement | OffscreenCanvas): Promise<FramePainter> {
  await document.fonts.load(fontOf(16));
  return new FramePainter(penOf(canvas, false), (width, height) => penOf(new OffscreenCanvas(width, height), true));
}
