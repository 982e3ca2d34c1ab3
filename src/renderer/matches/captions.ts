import type { Pen } from '../../games/module';
import { INK } from '../../shared/display/plots/look';
import { GAME_FONT, type Pair, SCREEN, SIDES } from '../../shared/game';
import type { Speeches } from '../../shared/speech';

const COLOURS = [INK.amber, INK.blue] as const;
/** In game pixels. The rows lie above the meters. */
const ROW = { bottom: SCREEN.height - 22, height: 13, gap: 1, padding: 5, mostWidth: SCREEN.width - 24, mostName: 100 };

/** Drawn into the picture, since most places that show a video drop a track of subtitles. */
export function drawCaptions(pen: Pen, names: Pair<string>, speeches: Speeches): void {
  const { bottom, height, gap, padding, mostWidth, mostName } = ROW;
  const scale = pen.canvas.width / SCREEN.width;
  pen.save();
  pen.setTransform(scale, 0, 0, scale, 0, 0);
  Object.assign(pen, { font: `italic 700 9px "${GAME_FONT}", sans-serif`, textAlign: 'left', textBaseline: 'middle' });
  for (const side of SIDES) {
    const text = speeches[side]?.text;
    if (!text) continue;
    const nameWidth = Math.min(mostName, pen.measureText(names[side]).width);
    const textWidth = Math.min(mostWidth - nameWidth - 3 * padding, pen.measureText(text).width);
    const width = nameWidth + textWidth + 3 * padding;
    const [left, top] = [(SCREEN.width - width) / 2, bottom - (2 - side) * (height + gap)];
    const middle = top + height / 2 + 0.5;
    pen.fillStyle = '#0b0d12dd';
    pen.beginPath();
    pen.roundRect(left, top, width, height, 3);
    pen.fill();
    pen.fillStyle = COLOURS[side];
    pen.fillText(names[side], left + padding, middle, nameWidth);
    pen.fillStyle = '#fff';
    pen.fillText(text, left + nameWidth + 2 * padding, middle, textWidth);
  }
  pen.restore();
}
