import { parentPort } from 'node:worker_threads';
import { type GameFrame, SCREEN } from '../../shared/game';
import { createNodePainter } from './node-painter';

const JPEG_QUALITY = 88;

// Most providers charge by area, and a larger picture of a game this small would show a model nothing more.
const { canvas, painter } = createNodePainter(SCREEN.width);

parentPort?.on('message', (frame: GameFrame) => {
  painter.paint(frame, { reducedMotion: true });
  parentPort?.postMessage(canvas.encodeSync('jpeg', JPEG_QUALITY));
});
