import type { Side } from '../../game';
import type { Expression } from './figure/pose';
import { drawPortrait, drawScrim, portraitBox, SCRIM } from './hud/gauges';
import { type Bake, baker, type MakeCanvas, type Sprite } from './pen';
import { Stage } from './stage/stage';

/** A window shows a few sizes at once: a fight, a wall of thumbnails, a preview. */
const SCALES_KEPT = 4;

/** Everything that is drawn ahead for one scale. Canvases of the same size share it. */
export class Artwork {
  private static readonly recent = new Map<number, Artwork>();

  readonly stage: Stage;
  readonly scrim: Sprite;
  private readonly portraits = new Map<string, Sprite>();

  private constructor(private readonly bake: Bake) {
    this.stage = new Stage(bake);
    this.scrim = bake(SCRIM, drawScrim);
  }

  static at(makeCanvas: MakeCanvas, scale: number): Artwork {
    const { recent } = Artwork;
    const artwork = recent.get(scale) ?? new Artwork(baker(makeCanvas, scale));
    recent.delete(scale);
    recent.set(scale, artwork);
    for (const old of [...recent.keys()].slice(0, -SCALES_KEPT)) recent.delete(old);
    return artwork;
  }

  portrait(side: Side, face: Expression): Sprite {
    const key = side + face;
    const sprite = this.portraits.get(key) ?? this.bake(portraitBox(side), (pen) => drawPortrait(pen, side, face));
    this.portraits.set(key, sprite);
    return sprite;
  }
}
