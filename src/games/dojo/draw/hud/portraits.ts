import type { Side } from '../../../../shared/game';
import { standing } from '../animation/stances';
import { CHARACTERS, drawFigure, stillFigure } from '../figure/figure';
import type { Expression } from '../figure/pose';
import type { Point } from '../geometry';
import { drawAt, type Pen } from '../pen';

/** Head and shoulders, facing right, with the middle of the face at `centre`. The caller clips the rest. */
export function drawBust(pen: Pen, side: Side, face: Expression, centre: Point, size: number): void {
  const figure = stillFigure(CHARACTERS[side], standing({ face, leadArm: [24, 48], rearArm: [-8, 44] }));
  const [x, y] = figure.skeleton.head(1, 0);
  drawAt(pen, [centre[0] - x * size, centre[1] + y * size], [size, -size], () => drawFigure(pen, figure));
}
