import { bySide, type Pair, SCREEN, SIDES } from '../../game';
import type { DojoState } from '../state';
import { cameraOf, onFloor } from './camera';
import { CHARACTERS, drawFigure } from './figure/figure';
import { Puppet, positionOf } from './figure/puppet';
import { downward, drawAt, fillBox, type MakeCanvas, type Pen } from './pen';

export interface PaintOptions {
  /** Shown under the health bars. */
  names?: Pair<string> | undefined;
  /** For frames painted in order: eases one action into the next, and lets hair and cloth swing. */
  smooth?: boolean;
  /** Leaves out shake, flashes and drifting scenery. */
  reducedMotion?: boolean;
}

export class DojoPainter {
  private readonly puppets = bySide((side) => new Puppet(CHARACTERS[side]));

  constructor(
    private readonly pen: Pen,
    readonly makeCanvas: MakeCanvas,
  ) {}

  paint(state: DojoState, { smooth, reducedMotion }: PaintOptions): void {
    const { pen } = this;
    const scale = pen.canvas.width / SCREEN.width;
    pen.setTransform(scale, 0, 0, scale, 0, 0);
    pen.lineCap = 'round';
    pen.lineJoin = 'round';
    const camera = cameraOf(state, reducedMotion);
    fillBox(pen, [0, 0, 384, 225], downward(pen, 0, 224, ['#1b1438', '#5a3566', '#33203c']));
    drawAt(pen, onFloor(camera, 0, 1), [1, -1], () => {
      for (const side of SIDES) {
        if (!smooth) this.puppets[side].forget();
        const fighter = state.fighters[side];
        const figure = this.puppets[side].perform(fighter, state);
        drawAt(pen, positionOf(fighter), [fighter.facing * figure.skeleton.mirror, 1], () => drawFigure(pen, figure));
      }
    });
  }
}
