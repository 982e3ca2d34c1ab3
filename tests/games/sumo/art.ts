import type { GameArt } from '../module';

export default {
  createPainter: (pen) => ({
    paint() {
      pen.fillStyle = '#00ff00';
      pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    },
  }),
} satisfies GameArt;
