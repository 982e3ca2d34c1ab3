import type { Pen, Spot } from '../games/module';
import { GAME_FONT, type Pair, SCREEN, SIDES } from './game';
import type { Speeches } from './speech';

const TEXT = { size: 7.5, lineHeight: 9, widest: 112, mostLines: 4 };
const PADDING = 4;
const TAIL = 6;
const MARGIN = 3;
/** The gauges end here. */
const TOP = 44;
const PAPER = '#fff8ec';
const INK = '#1d1028';
const EDGES: Pair<string> = ['#ffa53d', '#4db8ff'];
const USUAL_HEADS = { left: [110, 92], right: [SCREEN.width - 110, 92] } as const;

interface Bubble {
  lines: string[];
  left: number;
  width: number;
  head: Spot;
  edge: string;
}

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** Breaks at spaces, and within a word that is wider than the bubble. */
function wrap(pen: Pen, text: string): string[] {
  const fits = (line: string): boolean => pen.measureText(line.trimEnd()).width <= TEXT.widest;
  const pieces = text.split(/(?<= )/).flatMap((word) => (fits(word) ? word : [...word]));
  const lines = [''];
  for (const piece of pieces) {
    if (fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.slice(0, TEXT.mostLines).map((line) => line.trim());
}

/** Keeps both on the screen, and off each other. */
function spread(bubbles: Bubble[]): void {
  const [first, second] = bubbles.sort((a, b) => a.head[0] - b.head[0]);
  if (!first) return;
  const overlap = second ? Math.max(0, first.left + first.width + MARGIN - second.left) : 0;
  const room = SCREEN.width - MARGIN - (second ? second.width + MARGIN : 0);
  first.left = clamp(first.left - overlap / 2, MARGIN, room - first.width);
  if (second) second.left = clamp(second.left, first.left + first.width + MARGIN, room + MARGIN);
}

function draw(pen: Pen, { lines, left, width, head: [headX, headY], edge }: Bubble): void {
  const height = lines.length * TEXT.lineHeight + 2 * PADDING - 1;
  const top = Math.max(TOP, headY - TAIL - height);
  const [right, bottom] = [left + width, top + height];
  const tailX = clamp(headX, left + 8, right - 8);
  pen.beginPath();
  pen.moveTo(tailX - 3, bottom);
  pen.arcTo(left, bottom, left, top, PADDING);
  pen.arcTo(left, top, right, top, PADDING);
  pen.arcTo(right, top, right, bottom, PADDING);
  pen.arcTo(right, bottom, left, bottom, PADDING);
  pen.lineTo(tailX + 3, bottom);
  pen.lineTo(clamp(headX, tailX - TAIL, tailX + TAIL), bottom + TAIL);
  pen.closePath();
  Object.assign(pen, { fillStyle: PAPER, strokeStyle: edge, lineWidth: 1.2, lineJoin: 'round' });
  pen.fill();
  pen.stroke();
  pen.fillStyle = INK;
  for (const [row, line] of lines.entries())
    pen.fillText(line, left + width / 2, top + PADDING + (row + 0.5) * TEXT.lineHeight);
}

/** Over a finished picture of any game. `heads` are the tops of the fighters' heads, where the game knows them. */
export function drawSpeeches(pen: Pen, speeches: Speeches, heads?: Pair<Spot>): void {
  const scale = pen.canvas.width / SCREEN.width;
  pen.save();
  pen.setTransform(scale, 0, 0, scale, 0, 0);
  Object.assign(pen, {
    font: `italic 700 ${TEXT.size}px "${GAME_FONT}", sans-serif`,
    textAlign: 'center',
    textBaseline: 'middle',
  });
  const bubbles = SIDES.flatMap((side): Bubble | [] => {
    const speech = speeches[side];
    if (!speech) return [];
    const lines = wrap(pen, speech.text);
    const width = Math.max(12, ...lines.map((line) => pen.measureText(line).width)) + 3 * PADDING;
    const head = heads?.[side] ?? USUAL_HEADS[speech.from];
    return { lines, width, head, left: head[0] - width / 2, edge: EDGES[side] };
  });
  spread(bubbles);
  for (const bubble of bubbles) draw(pen, bubble);
  pen.restore();
}
