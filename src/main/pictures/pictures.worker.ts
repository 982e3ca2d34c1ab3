import { type GameFrame, SCREEN } from '../../shared/game';
import { serve } from '../threads/thread';
import { createNodePainter } from './node-painter';

const JPEG_QUALITY = 88;

// Most providers charge by area, and a larger picture of a game this small would show a model nothing more.
const { canvas, painter } = createNodePainter(SCREEN.width);

const methods = {
  encode(frame: GameFrame): Uint8Array {
    painter.paint(frame, { reducedMotion: true });
    return canvas.encodeSync('jpeg', JPEG_QUALITY);
  },
};
export type PicturesApi = typeof methods;

serve(methods);
