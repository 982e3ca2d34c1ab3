import { bySide, type Pair, SCREEN, SIDES } from '../../../shared/game';
import type { PaintOptions } from '../../module';
import type { DojoState } from '../state';
import { Artwork } from './artwork';
import { type Camera, cameraOf, onFloor } from './camera';
import { drawFireball } from './effects/fireballs';
import type { Performer } from './effects/flourishes';
import { drawImpact } from './effects/impacts';
import { drawSpotlight, type Spotlight, spotlightOf } from './effects/spotlight';
import { drawFighters } from './fighters';
import { CHARACTERS } from './figure/figure';
import { Puppet } from './figure/puppet';
import { callOf, drawCall, drawNotices, drawSuperTitle } from './hud/calls';
import { drawGauges, drawTimer } from './hud/gauges';
import { healthPlate, meterPlate, portraitPlate, TOP_PLATE } from './hud/plates';
import { ENERGIES } from './palette';
import { drawAt, type MakeCanvas, type Pen, stamp } from './pen';
import { drawPetals } from './stage/stage';

const SPOTLIGHT_ZOOM = 0.16;

export class DojoPainter {
  private readonly puppets = bySide((side) => new Puppet(CHARACTERS[side]));
  private artwork: { scale: number; drawn: Artwork } | null = null;

  constructor(
    private readonly pen: Pen,
    private readonly makeCanvas: MakeCanvas,
  ) {}

  paint(state: DojoState, { names = ['', ''], smooth, reducedMotion: calm = false, bare }: PaintOptions): void {
    const { pen } = this;
    const scale = pen.canvas.width / SCREEN.width;
    if (this.artwork?.scale !== scale) this.artwork = { scale, drawn: Artwork.at(this.makeCanvas, scale) };
    const artwork = this.artwork.drawn;
    pen.setTransform(scale, 0, 0, scale, 0, 0);
    pen.lineCap = 'round';
    pen.lineJoin = 'round';

    const camera = cameraOf(state, calm);
    const spotlight = spotlightOf(state);
    const performers = bySide((side): Performer => {
      if (!smooth) this.puppets[side].forget();
      const fighter = state.fighters[side];
      return {
        fighter,
        figure: this.puppets[side].perform(fighter, state.frame),
        energy: ENERGIES[side],
        time: state.frame,
      };
    });
    artwork.stage.draw(pen, camera, calm ? 0 : state.frame, state.roundEnd !== null);
    this.paintAction(state, performers, camera, spotlight, calm);
    if (!calm && !spotlight) drawPetals(pen, camera, state.frame);
    if (bare) return;

    stamp(pen, artwork.sprite(TOP_PLATE));
    for (const side of SIDES) {
      const { face } = performers[side].figure.pose;
      for (const plate of [healthPlate(state, side), meterPlate(state, side), portraitPlate(side, face)]) {
        stamp(pen, artwork.sprite(plate));
      }
      drawGauges(pen, state, side, names[side], calm);
      if (!spotlight) drawNotices(pen, state, side, calm);
    }
    drawTimer(pen, state);
    if (spotlight?.kind === 'super') drawSuperTitle(pen, state, spotlight, calm);
    const call = callOf(state, names);
    if (call) drawCall(pen, call, calm);
  }

  /** Only the action zooms. The stage is dark by then, and resampling it would cost more than all the rest. */
  private paintAction(
    state: DojoState,
    performers: Pair<Performer>,
    camera: Camera,
    spotlight: Spotlight | null,
    calm: boolean,
  ): void {
    const { pen } = this;
    const [x, y] = onFloor(camera, 0, 1);
    const [focusX, focusY] = spotlight?.focus ?? [0, 0];
    if (spotlight) drawSpotlight(pen, spotlight, [x + focusX, y - focusY], calm);
    const growth = spotlight && !calm ? SPOTLIGHT_ZOOM * spotlight.strength : 0;
    drawAt(pen, [x - focusX * growth, y + focusY * growth * 0.6], [1 + growth, -1 - growth], () => {
      drawFighters(pen, performers, state, calm);
      for (const ball of state.fireballs) drawFireball(pen, ball, state.frame);
      for (const impact of state.impacts) drawImpact(pen, impact, state.frame);
    });
  }
}
