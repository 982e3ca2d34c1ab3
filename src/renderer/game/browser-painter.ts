import type { Pen } from '../../games/module';
import { GAME_FONT } from '../../shared/game';
import '@fontsource/chakra-petch/700-italic.css';
import { RingsideError } from '../../shared/errors';
import { FramePainter } from '../../shared/frame-painter';

function penOf(canvas: HTMLCanvasElement | OffscreenCanvas, alpha: boolean): Pen {
  const pen = canvas.getContext('2d', { alpha }) as Pen | null;
  if (!pen) throw new RingsideError('The game could not be drawn.', 'Close some other programs, and try again.');
  return pen;
}

/** Waits for the game's font, which a canvas would not do by itself. */
export async function createBrowserPainter(canvas: HTMLCanvasElement | OffscreenCanvas): Promise<FramePainter> {
  await document.fonts.load(`italic 700 16px "${GAME_FONT}"`);
  return new FramePainter(penOf(canvas, false), (width, height) => penOf(new OffscreenCanvas(width, height), true));
}
