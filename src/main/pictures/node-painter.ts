import fontUrl from '@fontsource/chakra-petch/files/chakra-petch-latin-700-italic.woff2?inline';
import { type Canvas, createCanvas, GlobalFonts } from '@napi-rs/canvas';
import type { Pen } from '../../games/module';
import { FramePainter, heightFor } from '../../shared/frame-painter';
import { GAME_FONT, SCREEN } from '../../shared/game';

// The font travels inside the bundle, because a server or container may have none.
GlobalFonts.register(Buffer.from(fontUrl.slice(fontUrl.indexOf(',') + 1), 'base64'), GAME_FONT);

/** Skia's context does all that the painter asks of a browser's, but declares types of its own. */
export function penOf(canvas: Canvas): Pen {
  return canvas.getContext('2d') as unknown as Pen;
}

/** Paints frames with no window. */
export function createNodePainter(width: number = SCREEN.width): { canvas: Canvas; painter: FramePainter } {
  const canvas = createCanvas(width, heightFor(width));
  return { canvas, painter: new FramePainter(penOf(canvas), (across, down) => penOf(createCanvas(across, down))) };
}
