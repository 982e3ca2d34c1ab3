import { SCREEN, SIDES, type Side } from '../../../../shared/game';
import type { DojoState } from '../../state';
import type { Plate } from '../artwork';
import { CENTRE } from '../camera';
import type { Expression } from '../figure/pose';
import { type Point, polar, TURN, times } from '../geometry';
import { DANGER, ENERGIES, GOLD, INK } from '../palette';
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
import { edgeBox, HEALTH, LOW_HEALTH, METER, onSide, outward, PORTRAIT, STUN, slab, TRIM } from './layout';
import { letter } from './lettering';
import { drawBust } from './portraits';

const PANEL = '#1b1033';
const DULL = '#7c6a9c';
const TOP: Box = [0, 0, SCREEN.width, 44];

function frame(pen: Pen, outline: readonly Point[], trim: string, paint: Paint = PANEL): void {
  tracePolygon(pen, outline);
  strokePath(pen, 3.4, INK);
  strokePath(pen, 1.6, trim);
  pen.fillStyle = paint;
  pen.fill();
}

/** Darkens the scenery behind the names, and frames the timer. */
export const TOP_PLATE: Plate = {
  key: 'top',
  box: TOP,
  draw(pen) {
    const shades = [0.7, 0.65, 0.5, 0].map((opacity) => faded(INK, opacity));
    fillBox(pen, TOP, downward(pen, 0, TOP[3], shades));
    for (const side of SIDES) onSide(pen, side, () => fillPolygon(pen, slab(STUN), faded(INK, 0.7)));
    drawAt(pen, [CENTRE, 0], [1, 1], () =>
      frame(
        pen,
        [
          [-16, 5],
          [16, 5],
          [11.5, 25],
          [0, 29],
          [-11.5, 25],
        ],
        TRIM,
      ),
    );
  },
};

/** The health bar's frame, and a lamp for each round to win. */
export function healthPlate({ fighters, roundsToWin }: DojoState, side: Side): Plate {
  const low = fighters[side].health <= LOW_HEALTH;
  const lamps = times(roundsToWin, (round) => round < fighters[side].wins);
  return {
    key: `health ${side} ${low} ${lamps}`,
    box: edgeBox(side, 6, CENTRE - 15, 28),
    draw: (pen) =>
      onSide(pen, side, () => {
        frame(pen, slab(HEALTH), low ? DANGER : TRIM);
        const diamond = times(4, (corner) => polar((corner * TURN) / 4, 1.9));
        for (const [round, lit] of lamps.entries()) {
          drawAt(pen, [23 + round * 8, 28.5], [1, 1], () => frame(pen, diamond, lit ? GOLD : DULL, lit ? GOLD : PANEL));
        }
      }),
  };
}

export function meterPlate({ fighters, stockSize }: DojoState, side: Side): Plate {
  const stocks = Math.floor(fighters[side].meter / stockSize);
  const paint = stocks > 0 ? ENERGIES[side].pale : DULL;
  return {
    key: `meter ${side} ${stocks}`,
    box: edgeBox(side, 200, 104, 22),
    draw(pen) {
      onSide(pen, side, () => frame(pen, slab(METER), paint));
      letter(pen, String(stocks), [CENTRE + outward(side) * 179, 218], { size: 15, paint });
      if (stocks > 0) letter(pen, 'SUPER', [CENTRE + outward(side) * 155, 208], { size: 6.5, paint });
    },
  };
}

export function portraitPlate(side: Side, face: Expression): Plate {
  const [left, top, width, height] = PORTRAIT;
  const [right, bottom] = [left + width, top + height];
  const { main, deep } = ENERGIES[side];
  return {
    key: `portrait ${side} ${face}`,
    box: edgeBox(side, 0, 38, 34),
    draw: (pen) =>
      onSide(pen, side, () => {
        const outline: Point[] = [
          [left + 3, top],
          [right, top],
          [right, bottom - 4],
          [right - 4, bottom],
          [left - 3, bottom],
        ];
        frame(pen, outline, main, downward(pen, top, bottom, [PANEL, deep]));
        pen.clip();
        drawAt(pen, [left + width / 2, top + height / 2], [-1, 1], () => drawBust(pen, side, face, [0, 0.5], 1.05));
      }),
  };
}
