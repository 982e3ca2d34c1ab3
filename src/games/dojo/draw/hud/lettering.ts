import { GAME_FONT } from '../../../../shared/game';
import type { Point } from '../geometry';
import { INK } from '../palette';
import type { Paint, Pen } from '../pen';

const MAX_NAME_LENGTH = 44;

export function shortened(name: string): string {
  const characters = [...name];
  return characters.length > MAX_NAME_LENGTH ? `${characters.slice(0, MAX_NAME_LENGTH - 1).join('')}…` : name;
}

function fontOf(size: number): string {
  return `italic 700 ${size}px "${GAME_FONT}", sans-serif`;
}

interface Lettering {
  size: number;
  paint: Paint;
  align?: CanvasTextAlign;
  maxWidth?: number;
}

/** Outlined text, which can be read over anything. The point is on its baseline. */
export function letter(pen: Pen, text: string, [x, y]: Point, { size, paint, align, maxWidth }: Lettering): void {
  pen.font = fontOf(size);
  pen.textAlign = align ?? 'center';
  pen.lineWidth = 1 + size * 0.11;
  pen.strokeStyle = INK;
  pen.strokeText(text, x, y + size * 0.03, maxWidth);
  pen.fillStyle = paint;
  pen.fillText(text, x, y, maxWidth);
}
