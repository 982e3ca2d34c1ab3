import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { flame, star } from '../../src/games/dojo/draw/effects/strokes';
import { ENERGIES, WHITE } from '../../src/games/dojo/draw/palette';
import { downward, drawAt, glow, strokePath } from '../../src/games/dojo/draw/pen';
import { penOf } from '../../src/main/pictures/node-painter';
import { SIDES } from '../../src/shared/game';

/** Drawn in hundredths, inside the margin that macOS expects round an icon. */
const TILE = { corner: -40.5, size: 81, radius: 18.5 };

/** The two corners' fireballs, meeting. */
export function icon(size: number): Canvas {
  const canvas = createCanvas(size, size);
  const pen = penOf(canvas);
  drawAt(pen, [size / 2, size / 2], [size / 100, size / 100], () => {
    pen.beginPath();
    pen.roundRect(TILE.corner, TILE.corner, TILE.size, TILE.size, TILE.radius);
    pen.fillStyle = downward(pen, -40, 40, ['#2b1a52', '#120a26']);
    pen.fill();
    pen.clip();
    strokePath(pen, 1.4, '#ffffff20');
    for (const side of SIDES) {
      drawAt(pen, [0, 0], side === 0 ? [1, 1] : [-1, -1], () => {
        pen.rotate(-Math.PI / 4);
        pen.translate(-15.5, 0);
        glow(pen, [-2, 0], 34, ENERGIES[side].main, 0.5);
        flame(pen, ENERGIES[side], 18, 27, 3);
      });
    }
    glow(pen, [0, 0], 20, WHITE, 0.8);
    star(pen, [0, 0], [42, 13, 9, 13, 42, 13, 9, 13], 6, Math.PI / 4, WHITE);
  });
  return canvas;
}
