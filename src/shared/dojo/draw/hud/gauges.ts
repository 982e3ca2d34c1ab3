import { FRAMES_PER_SECOND, FULL_HEALTH, type Side } from '../../../game';
import type { DojoFighter, DojoState } from '../../state';
import { CENTRE } from '../camera';
import type { Expression } from '../figure/pose';
import { easeInOut, mix, type Point, progress } from '../geometry';
import { DANGER, ENERGIES, GOLD, INK, WHITE } from '../palette';
import {
  type Box,
  downward,
  drawAt,
  faded,
  fillBox,
  fillPolygon,
  type Paint,
  type Pen,
  strokePath,
  tracePolygon,
} from '../pen';
import { letter } from './lettering';
import { drawBust } from './portraits';

const PANEL = '#1b1033';
const TRIM = '#cdb8e6';
const SLANT = 0.36;
const LOW_HEALTH = FULL_HEALTH / 4;
const LOW_TIME = 10;
/** Lost health stays on the bar for a moment after the last blow, and then drains. */
const TRAIL_FRAMES = [34, 58] as const;
const MAX_NAME_LENGTH = 44;

export const SCRIM: Box = [0, 0, CENTRE * 2, 44];

/** Gauges are laid out for the right half, from the middle of the screen, and mirrored for the left. */
const HEALTH: Box = [20, 9, 137, 9];
const STUN: Box = [21, 21.6, 30, 1.6];
const METER: Box = [92, 211, 76, 5];
const PORTRAIT: Box = [162, 5, 25, 25];

export function outward(side: Side): number {
  return side === 0 ? -1 : 1;
}

function onSide(pen: Pen, side: Side, draw: () => void): void {
  drawAt(pen, [CENTRE, 0], [outward(side), 1], draw);
}

/** A slanted bar, or the part of it between two shares of its length. */
function slab([left, top, width, height]: Box, from = 0, to = 1): Point[] {
  const lean = (height * SLANT) / 2;
  const [start, end] = [left + width * from, left + width * to];
  return [
    [start + lean, top],
    [end + lean, top],
    [end - lean, top + height],
    [start - lean, top + height],
  ];
}

function frame(pen: Pen, outline: readonly Point[], paint: Paint = PANEL, trim = TRIM): void {
  tracePolygon(pen, outline);
  strokePath(pen, 3.4, INK);
  strokePath(pen, 1.6, trim);
  pen.fillStyle = paint;
  pen.fill();
}

function trailingHealth({ health, healthBeforeCombo, lastHurtFrame }: DojoFighter, now: number): number {
  return mix(healthBeforeCombo, health, easeInOut(progress(now - lastHurtFrame, ...TRAIL_FRAMES)));
}

function drawHealth(pen: Pen, state: DojoState, side: Side, pulse: number): void {
  const fighter = state.fighters[side];
  const { pale, main, deep } = ENERGIES[side];
  const [left, top, width, height] = HEALTH;
  const share = fighter.health / FULL_HEALTH;
  frame(pen, slab(HEALTH), PANEL, fighter.health <= LOW_HEALTH ? DANGER : TRIM);
  const struck = state.frame - fighter.lastHurtFrame < 4;
  fillPolygon(pen, slab(HEALTH, share, trailingHealth(fighter, state.frame) / FULL_HEALTH), struck ? WHITE : '#e0204e');
  fillPolygon(pen, slab(HEALTH, 0, share), downward(pen, top, top + height, [main, main, deep]));
  fillPolygon(pen, slab([left + 1, top + 0.8, width, 2], 0, share), faded(pale, 0.75));
  if (fighter.health <= LOW_HEALTH) fillPolygon(pen, slab(HEALTH, 0, share), faded(WHITE, pulse * 0.55));

  fillPolygon(pen, slab(STUN), faded(INK, 0.7));
  fillPolygon(pen, slab(STUN, 0, fighter.stun / state.maxStun), fighter.stun > state.maxStun * 0.7 ? DANGER : TRIM);
  for (let round = 0; round < state.roundsToWin; round++) {
    const [x, y] = [23 + round * 8, 28.5];
    frame(
      pen,
      [
        [x - 1.9, y],
        [x, y - 1.9],
        [x + 1.9, y],
        [x, y + 1.9],
      ],
      round < fighter.wins ? GOLD : PANEL,
      round < fighter.wins ? GOLD : '#7c6a9c',
    );
  }
}

function drawMeter(pen: Pen, { fighters, stockSize, maxStocks }: DojoState, side: Side, pulse: number): void {
  const { meter } = fighters[side];
  const { pale, main, deep } = ENERGIES[side];
  const stocks = Math.floor(meter / stockSize);
  onSide(pen, side, () => {
    frame(pen, slab(METER), PANEL, stocks > 0 ? pale : '#7c6a9c');
    for (let stock = 0; stock < maxStocks; stock++) {
      const [start, filled] = [1 - stock / maxStocks, progress(meter / stockSize, stock, stock + 1)];
      const part = slab(METER, start - filled / maxStocks, start);
      fillPolygon(pen, part, filled === 1 ? main : deep);
      if (filled === 1) fillPolygon(pen, part, faded(WHITE, 0.15 + pulse * 0.45));
      if (stock > 0) fillPolygon(pen, slab(METER, start - 0.008, start + 0.008), TRIM);
    }
  });
  letter(pen, String(stocks), [CENTRE + outward(side) * 179, 218], { size: 15, paint: stocks > 0 ? pale : '#9a88b8' });
  if (stocks > 0) letter(pen, 'SUPER', [CENTRE + outward(side) * 155, 208], { size: 6.5, paint: pale });
}

export function drawName(pen: Pen, name: string, at: Point, style: Parameters<typeof letter>[3]): void {
  const characters = [...name.slice(0, MAX_NAME_LENGTH * 2)];
  letter(
    pen,
    characters.length > MAX_NAME_LENGTH ? `${characters.slice(0, MAX_NAME_LENGTH - 1).join('')}…` : name,
    at,
    style,
  );
}

/** Darkens the scenery behind the names. */
export function drawScrim(pen: Pen): void {
  fillBox(
    pen,
    SCRIM,
    downward(
      pen,
      0,
      SCRIM[3],
      [0.7, 0.65, 0.5, 0].map((opacity) => faded(INK, opacity)),
    ),
  );
}

export function portraitBox(side: Side): Box {
  return [side === 0 ? 0 : CENTRE * 2 - 38, 0, 38, 34];
}

export function drawPortrait(pen: Pen, side: Side, face: Expression): void {
  const [left, top, width, height] = PORTRAIT;
  const { main, deep } = ENERGIES[side];
  const outline: Point[] = [
    [left + 3, top],
    [left + width, top],
    [left + width, top + height - 4],
    [left + width - 4, top + height],
    [left - 3, top + height],
  ];
  onSide(pen, side, () => {
    frame(pen, outline, downward(pen, top, top + height, [PANEL, deep]), main);
    pen.clip();
    drawAt(pen, [left + width / 2, top + height / 2], [-1, 1], () => drawBust(pen, side, face, [0, 0.5], 1.05));
  });
}

export function drawGauges(pen: Pen, state: DojoState, side: Side, name: string, calm: boolean): void {
  const pulse = calm ? 0.3 : 0.5 + 0.5 * Math.sin(state.frame / 7);
  onSide(pen, side, () => drawHealth(pen, state, side, pulse));
  drawMeter(pen, state, side, pulse);
  const style = { size: 7.5, paint: WHITE, align: side === 0 ? 'left' : 'right', maxWidth: 100 } as const;
  drawName(pen, name, [CENTRE + outward(side) * 154, 28.5], style);
}

export function drawTimer(pen: Pen, { timerFrames }: DojoState): void {
  const seconds = Math.ceil(timerFrames / FRAMES_PER_SECOND);
  drawAt(pen, [CENTRE, 0], [1, 1], () => {
    frame(pen, [
      [-16, 5],
      [16, 5],
      [11.5, 25],
      [0, 29],
      [-11.5, 25],
    ]);
    letter(pen, String(seconds), [-0.7, 21], { size: 17, paint: seconds <= LOW_TIME ? DANGER : WHITE, maxWidth: 23 });
  });
}
