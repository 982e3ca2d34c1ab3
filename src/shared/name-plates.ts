import type { Pen } from '../games/module';
import { INK } from './display/plots/look';
import { GAME_FONT, type Pair, SCREEN, SIDES } from './game';

const COLOURS = [INK.amber, INK.blue] as const;
/** In game pixels. They lie above the health bars, where the game shows only scores. */
const PLATE = { margin: 6, top: 2, height: 11, padding: 4, mostWidth: 170 };
/** A long name is narrowed as far as this before it is cut. */
const MOST_SQUEEZE = 1.25;

function shortened(pen: Pen, name: string, width: number): string {
  const excess = pen.measureText(name).width / width;
  if (excess <= 1) return name;
  // The start names the provider, and the end the character, so the middle goes.
  const letters = [...name];
  const half = Math.max(1, Math.floor(letters.length / excess / 2) - 1);
  return [...letters.slice(0, half), '…', ...letters.slice(-half)].join('');
}

/** Says who is who over a picture that the game has drawn itself. */
export function drawNamePlates(pen: Pen, names: Pair<string>): void {
  const { margin, top, height, padding, mostWidth } = PLATE;
  const scale = pen.canvas.width / SCREEN.width;
  pen.save();
  pen.setTransform(scale, 0, 0, scale, 0, 0);
  pen.font = `italic 700 8px "${GAME_FONT}"`;
  pen.textAlign = 'left';
  pen.textBaseline = 'middle';
  for (const side of SIDES) {
    if (!names[side]) continue;
    const room = mostWidth - 2 * padding;
    const text = shortened(pen, names[side], room * MOST_SQUEEZE);
    const width = Math.min(room, pen.measureText(text).width) + 2 * padding;
    const left = side === 0 ? margin : SCREEN.width - margin - width;
    pen.fillStyle = COLOURS[side];
    pen.beginPath();
    pen.roundRect(left, top, width, height, 2);
    pen.fill();
    pen.fillStyle = INK.surface;
    pen.fillText(text, left + padding, top + height / 2 + 0.5, room);
  }
  pen.restore();
}
